package linli.voucher.waitlist;

import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import linli.common.api.ErrorCode;
import linli.common.api.Refusal;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage;
import linli.common.sql.SqlIdList;
import linli.voucher.VoucherCode;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.sale.FlashSale;
import linli.voucher.sale.VerdictListener;
import linli.voucher.stock.Outcome;
import linli.voucher.stock.Reconciler;
import linli.voucher.stock.SaleFaults;
import linli.voucher.stock.SaleSelection;
import linli.voucher.stock.SaleStore;
import linli.voucher.stock.StockLevel;
import linli.voucher.waitlist.WaitlistMapper.Waiter;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** MySQL holds each list, and Redis a copy. The copy is what keeps freed units from newcomers. */
@Service
public class Waitlist {
    private static final int MAX_WAITING = 100_000;
    private static final int SALES_A_PAGE = 200;
    private static final int WAITERS_A_PAGE = 1000;

    private final Catalog catalog;
    private final WaitlistMapper waiters;
    private final WaitlistStore copy;
    private final SaleStore store;
    private final FlashSale flashSale;
    private final SaleFaults faults;
    private final SaleSelection selection;
    private final SaleSelection.Rounds rounds;
    private final Clock clock;

    Waitlist(
            Catalog catalog,
            WaitlistMapper waiters,
            WaitlistStore copy,
            SaleStore store,
            FlashSale flashSale,
            SaleFaults faults,
            SaleSelection selection,
            Clock clock) {
        this.catalog = catalog;
        this.waiters = waiters;
        this.copy = copy;
        this.store = store;
        this.flashSale = flashSale;
        this.faults = faults;
        this.selection = selection;
        this.rounds = selection.rounds(SALES_A_PAGE);
        this.clock = clock;
    }

    /** Returns the buyer's place, from 1, or 0 if their turn has come this instant. Joining again keeps the place. */
    long join(long voucherId, long buyer) {
        var sale = catalog.get(voucherId);
        // Only one who would be told "sold out" may wait.
        switch (flashSale.preview(voucherId, buyer)) {
            case Outcome.Refused(ErrorCode reason) when reason == VoucherCode.SOLD_OUT -> {}
            case Outcome.Refused(ErrorCode reason) -> throw new Refusal(reason);
            default -> throw new Refusal(VoucherCode.ALREADY_ORDERED);
        }
        if (copy.placeOf(voucherId, buyer) == 0 && store.level(sale).waiting() >= MAX_WAITING) {
            throw new Refusal(VoucherCode.WAITLIST_FULL);
        }
        selection.markActive(voucherId);
        waiters.add(voucherId, buyer, sale.payValue());
        copy.add(voucherId, waiters.among(voucherId, SqlIdList.of(List.of(buyer))));
        return copy.placeOf(voucherId, buyer);
    }

    /** From 1; 0 for a buyer who is not on the list. */
    long placeOf(long voucherId, long buyer) {
        return copy.placeOf(voucherId, buyer);
    }

    /** What the buyer's turn would cost now, in fen. For a buyer who is not on the list, that is the sale's price. */
    long priceFor(long voucherId, long buyer) {
        var terms = catalog.get(voucherId).mustBeFlash().terms();
        var waiting = waiters.among(voucherId, SqlIdList.of(List.of(buyer)));
        return terms.pricedAtMost(waiting.isEmpty() ? null : waiting.getFirst().payValue())
                .payValue();
    }

    /** MySQL first: a buyer who is only in Redis's copy is never served. */
    void leave(long voucherId, long buyer) {
        catalog.get(voucherId).mustBeFlash();
        waiters.remove(voucherId, SqlIdList.of(List.of(buyer)));
        copy.remove(voucherId, List.of(buyer));
    }

    /** Gives the units that remain to the first on the list, or clears the list if the sale is over. Call it after any change of the sale. */
    public void serve(Voucher sale) {
        if (sale.closedAt(clock.instant()) != null) {
            waiters.clear(sale.id());
            copy.clear(sale.id());
            return;
        }
        if (sale.shopUnavailable()) {
            return;
        }
        for (int due = dueIn(sale); due > 0; due = dueIn(sale)) {
            selection.markActive(sale.id());
            if (!serveFirst(sale.id(), due)) {
                return;
            }
        }
    }

    /** Catches up on whatever a crash or an outage cut short. */
    @Scheduled(fixedDelay = 1000)
    void serveAll() {
        var ids = rounds.next();
        var withWaiters = waiters.salesWithWaiters(SqlIdList.of(ids));
        for (var found : store.levels(catalog.unretiredAmong(ids))) {
            long id = found.sale().id();
            if (found.level().waiting() > 0 || withWaiters.contains(id)) {
                faults.isolate(id, () -> catchUp(found.sale(), found.level()));
            }
        }
    }

    @EventListener
    void on(Reconciler.SaleLoading event) {
        copyToRedis(event.voucherId());
    }

    @EventListener
    void on(VerdictListener.WaitersServed event) {
        waiters.remove(event.voucherId(), SqlIdList.of(event.claims(), Claim::buyer));
    }

    @EventListener
    void on(Catalog.SaleRetired event) {
        waiters.clear(event.voucherId());
    }

    /** A buyer on the list who already holds a unit is dropped when their turn comes. */
    private void copyToRedis(long voucherId) {
        var page = waiters.after(voucherId, 0, WAITERS_A_PAGE);
        while (!page.isEmpty()) {
            copy.add(voucherId, page);
            page = waiters.after(voucherId, page.getLast().ticket(), WAITERS_A_PAGE);
        }
    }

    private void catchUp(Voucher sale, StockLevel level) {
        if (!level.isBroken() && level.inFlight() == 0 && waiters.count(sale.id()) > level.waiting()) {
            copyToRedis(sale.id());
        }
        serve(sale);
    }

    private int dueIn(Voucher sale) {
        var level = store.level(sale);
        return Math.min(Math.min(level.remainingOf(sale), level.waiting()), ClaimMessage.Batch.MAX_CLAIMS);
    }

    /** False if the list did not move. */
    private boolean serveFirst(long voucherId, int count) {
        var first = copy.first(voucherId, count);
        if (first.isEmpty()) {
            return false;
        }
        var stored = waiters.among(voucherId, SqlIdList.of(first)).stream()
                .collect(Collectors.toMap(Waiter::buyer, waiter -> Optional.ofNullable(waiter.payValue())));
        if (stored.size() < first.size()) {
            copy.remove(
                    voucherId,
                    first.stream().filter(it -> !stored.containsKey(it)).toList());
            return true;
        }
        var price = Objects.requireNonNull(stored.get(first.getFirst()));
        return claimFor(
                voucherId,
                first.stream().takeWhile(it -> price.equals(stored.get(it))).toList(),
                price.orElse(null));
    }

    /** For the first on the list, who all joined at the same price. False if the list did not move. */
    private boolean claimFor(long voucherId, List<Long> first, @Nullable Long price) {
        var outcomes = flashSale.claimForWaiters(voucherId, first, price);
        // One who is granted a unit keeps their row until the verdict, and so their place if Redis loses the claim.
        var done = IntStream.range(0, first.size())
                .filter(i -> outcomes.get(i) instanceof Outcome.AlreadyOrdered
                        || outcomes.get(i).equals(new Outcome.Refused(VoucherCode.BARRED)))
                .mapToObj(first::get)
                .toList();
        if (!done.isEmpty()) {
            waiters.remove(voucherId, SqlIdList.of(done));
        }
        return !done.isEmpty() || outcomes.stream().anyMatch(Outcome.Pending.class::isInstance);
    }
}
