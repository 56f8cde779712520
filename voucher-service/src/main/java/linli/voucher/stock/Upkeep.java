package linli.voucher.stock;

import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import linli.common.cache.Rollbacks;
import linli.common.sale.LedgerApi;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Compares every sale in Redis with MySQL, by counts alone, and retires those that are long over. */
@Component
class Upkeep {
    /** Until then a holder who asks again still learns of the order. */
    private static final Duration RETIRE_AFTER = Duration.ofDays(2);

    private final Catalog catalog;
    private final SaleStore store;
    private final LedgerClient ledger;
    private final Reconciler reconciler;
    private final Clock clock;

    /** Sales that disagreed in the last round. A busy one often does for a moment, so it takes two rounds in a row. */
    private Set<Long> suspects = Set.of();

    Upkeep(
            Catalog catalog,
            SaleStore store,
            LedgerClient ledger,
            Reconciler reconciler,
            Clock clock,
            Rollbacks rollbacks) {
        this.catalog = catalog;
        this.store = store;
        this.ledger = ledger;
        this.reconciler = reconciler;
        this.clock = clock;
        rollbacks.mendWith("sales", this::mendAll);
    }

    @Scheduled(fixedDelay = 1000)
    void round() {
        var disagreeing = new HashSet<Long>();
        catalog.unretiredSales().forEach(sales -> compare(sales, disagreeing));
        suspects = disagreeing;
    }

    /** An older Redis can be wrong in ways that no count shows, such as who is barred. Prices and quotas come first. */
    private void mendAll() {
        store.forEachSale(catalog.unretiredSales(), this::reviseIfOld);
        // One that is long over may be retired meanwhile, and would then be loaded again for good.
        catalog.unretiredSales()
                .flatMap(List::stream)
                .filter(sale -> !isLongOver(sale))
                .forEach(reconciler::reconcile);
    }

    private void reviseIfOld(Voucher sale, Level level) {
        if (level.isLoaded() && level.version() < sale.version()) {
            store.revise(sale);
        }
    }

    private void compare(List<Voucher> sales, Set<Long> disagreeing) {
        var before = store.levels(sales);
        // Before order-service is asked, since a withdrawal must take effect while that is down too.
        for (int i = 0; i < sales.size(); i++) {
            reviseIfOld(sales.get(i), before.get(i));
        }
        var taken = ledger.taken(sales.stream().map(Voucher::id).toList()).stream()
                .collect(Collectors.toMap(LedgerApi.Taken::voucherId, LedgerApi.Taken::units));
        var after = store.levels(sales);
        for (int i = 0; i < sales.size(); i++) {
            var sale = sales.get(i);
            var level = after.get(i);
            if (!level.isLoaded()) {
                reconciler.awaitLoad(sale.id());
            } else if (before.get(i).agreesWith(taken.getOrDefault(sale.id(), 0), level)) {
                retireIfOver(sale, level);
            } else if (suspects.contains(sale.id())) {
                reconciler.awaitLoad(sale.id());
            } else {
                disagreeing.add(sale.id());
            }
        }
    }

    private void retireIfOver(Voucher sale, Level level) {
        if (isLongOver(sale) && level.inFlight() == 0 && catalog.retire(sale, level.remainingOf(sale))) {
            store.remove(sale.id());
        }
    }

    private boolean isLongOver(Voucher sale) {
        return sale.closesAt().plus(RETIRE_AFTER).isBefore(clock.instant());
    }
}
