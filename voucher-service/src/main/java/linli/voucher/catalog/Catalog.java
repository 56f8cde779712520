package linli.voucher.catalog;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.sql.SqlIdList;
import linli.voucher.VoucherCode;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Reads vouchers from MySQL, and retires sales. */
@Service
public class Catalog {
    private static final int PAGE = 200;

    /** An application event, published in the transaction that retires the sale. */
    public record SaleRetired(long voucherId) {}

    private final VoucherMapper vouchers;
    private final ShopLists lists;
    private final ApplicationEventPublisher events;
    private final CachedVouchers cached;
    private final ShopAccess access;

    Catalog(
            VoucherMapper vouchers,
            ShopLists lists,
            ApplicationEventPublisher events,
            CachedVouchers cached,
            ShopAccess access) {
        this.vouchers = vouchers;
        this.lists = lists;
        this.events = events;
        this.cached = cached;
        this.access = access;
    }

    public Optional<Voucher> find(long id) {
        return vouchers.find(id);
    }

    /** By id. Unknown ones are left out. */
    public List<Voucher> findAll(Collection<Long> ids) {
        return ids.isEmpty() ? List.of() : vouchers.findAll(SqlIdList.of(ids));
    }

    /** Those of these that belong in Redis, by id. */
    public List<Voucher> unretiredAmong(Collection<Long> ids) {
        return findAll(ids).stream().filter(Voucher::livesInRedis).toList();
    }

    public Voucher get(long id) {
        return find(id).orElseThrow(() -> new Refusal(VoucherCode.VOUCHER_NOT_FOUND, "voucherId"));
    }

    /** Refuses unless the caller is its shop's merchant or an admin. */
    public Voucher managedBy(Caller caller, long id) {
        caller.mustBe(Role.MERCHANT);
        var voucher = get(id);
        access.checkManager(caller, voucher.shopId());
        return voucher;
    }

    /** Oldest first, with the vouchers that other branches offer there. */
    public List<Voucher> listedBy(long shopId) {
        return lists.read(List.of(shopId)).getOrDefault(shopId, List.of());
    }

    /** Newest first, listed or not. */
    public List<Voucher> ofShop(long shopId, Page page) {
        return vouchers.ofShop(shopId, page.below(), page.shallowOffset(), page.limit());
    }

    public List<Voucher> salesAfter(long afterId, int limit) {
        return vouchers.salesAfter(afterId, limit);
    }

    public List<Long> unretiredAfter(long afterId, int limit) {
        return vouchers.unretiredAfter(afterId, limit);
    }

    /** The latest first. */
    public List<Long> unretiredChangedWithin(Duration time, int limit) {
        return vouchers.unretiredChangedWithin(time.toSeconds(), limit);
    }

    /** The ids of those of the vouchers that have not changed for that long. */
    public Set<Long> unchangedFor(Duration time, List<Voucher> among) {
        return among.isEmpty() ? Set.of() : vouchers.unchangedFor(SqlIdList.of(among, Voucher::id), time.toSeconds());
    }

    /** Every sale that belongs in Redis, a page at a time. */
    public Stream<List<Voucher>> unretiredSales() {
        return Stream.iterate(
                        unretiredAfter(0, PAGE),
                        page -> !page.isEmpty(),
                        page -> page.size() < PAGE ? List.of() : unretiredAfter(page.getLast(), PAGE))
                .map(this::unretiredAmong);
    }

    /**
     * Stores each sale's {@link Voucher#unsold}, which retires it or corrects what remains of it. Returns those that had
     * not changed meanwhile.
     */
    @Transactional
    public List<Voucher> retire(List<Voucher> sales) {
        var retired = new ArrayList<Voucher>();
        for (var sale : sales) {
            if (vouchers.retire(sale.id(), sale.version(), Objects.requireNonNull(sale.unsold()))) {
                events.publishEvent(new SaleRetired(sale.id()));
                retired.add(sale);
            }
        }
        cached.changed(retired);
        return retired;
    }
}
