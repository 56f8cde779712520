package linli.voucher.listing;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.GroupCommit;
import linli.voucher.catalog.Catalog;
import linli.voucher.stock.SaleLoader;
import linli.voucher.stock.SalesNotLoadedException;
import org.springframework.stereotype.Component;

/**
 * Reads the lists that are too long for the cache, each of which can weigh megabytes. It reads one list at a time, and
 * all the requests that wait for that list share it.
 */
@Component
class LongListReader {
    /** Bounds the memory that one batch holds. */
    private static final int MAX_VOUCHERS_A_BATCH = 20_000;

    /** The ids of that many shops take about as much memory as a voucher with long rules. */
    private static final int SHOPS_A_VOUCHER = 100;

    /** A list that is not begun by then is refused, so that the others in its batch are answered in time. */
    private static final Duration LONGEST_BATCH = Duration.ofSeconds(1);

    private record Request(long shopId, int vouchers) {}

    /** A request shares only a read that began after it came, so every list is the latest. */
    private final GroupCommit<Request, Supplier<List<VoucherView>>> requests =
            new GroupCommit<>(new GroupCommit.Limits(2000, 2000, Duration.ofSeconds(3)), this::readAll);

    private final Catalog catalog;
    private final VoucherViews views;
    private final SaleLoader loader;

    LongListReader(Catalog catalog, VoucherViews views, SaleLoader loader) {
        this.catalog = catalog;
        this.views = views;
        this.loader = loader;
    }

    /** If the shop's sales must be loaded, the caller waits for that on its own thread, and delays no other list. */
    List<VoucherView> read(long shopId, int vouchers) {
        var request = new Request(shopId, vouchers);
        try {
            return requests.call(request).get();
        } catch (SalesNotLoadedException e) {
            loader.awaitLoads(e.voucherIds());
        }
        try {
            return requests.call(request).get();
        } catch (SalesNotLoadedException _) {
            throw new Refusal(Code.UNAVAILABLE);
        }
    }

    /** The shortest first, so that a flood of the longest lists costs an ordinary shop no answer. */
    private List<Supplier<List<VoucherView>>> readAll(List<Request> batch) {
        long deadline = System.nanoTime() + LONGEST_BATCH.toNanos();
        var room = new AtomicInteger(MAX_VOUCHERS_A_BATCH);
        var byShop = new HashMap<Long, Supplier<List<VoucherView>>>();
        for (var request : batch.stream()
                .sorted(Comparator.comparingInt(Request::vouchers))
                .toList()) {
            if (!byShop.containsKey(request.shopId())) {
                boolean withinLimits = room.addAndGet(-request.vouchers()) >= 0 && System.nanoTime() - deadline < 0;
                byShop.put(request.shopId(), tryToRead(request.shopId(), withinLimits, room));
            }
        }
        return batch.stream()
                .map(request -> Objects.requireNonNull(byShop.get(request.shopId())))
                .toList();
    }

    /** A failure is thrown to that shop's readers alone. */
    private Supplier<List<VoucherView>> tryToRead(long shopId, boolean withinLimits, AtomicInteger room) {
        try {
            if (!withinLimits) {
                throw new Refusal(Code.UNAVAILABLE);
            }
            var list = views.showNow(catalog.listedBy(shopId), VoucherView::of);
            room.addAndGet(-list.stream()
                            .mapToInt(it ->
                                    it.shopIds() == null ? 0 : it.shopIds().size())
                            .sum()
                    / SHOPS_A_VOUCHER);
            return () -> list;
        } catch (RuntimeException e) {
            return () -> {
                throw e;
            };
        }
    }
}
