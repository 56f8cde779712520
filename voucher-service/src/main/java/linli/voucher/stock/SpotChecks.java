package linli.voucher.stock;

import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import linli.common.sale.Claim;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Finds what counting cannot: a sale that lacks one holder and has one too many. The one too many has no live order, so
 * holders are picked at random and looked up. Releasing it makes the counts differ, and {@link Upkeep} does the rest.
 */
@Component
class SpotChecks {
    /** Shared by a page of sales. It bounds the cost, so a large sale takes longer to be seen whole. */
    private static final int HOLDERS_A_ROUND = 600;

    private final Catalog catalog;
    private final SaleStore store;
    private final LedgerClient ledger;
    private final Reconciler reconciler;

    SpotChecks(Catalog catalog, SaleStore store, LedgerClient ledger, Reconciler reconciler) {
        this.catalog = catalog;
        this.store = store;
        this.ledger = ledger;
        this.reconciler = reconciler;
    }

    @Scheduled(fixedDelay = 2000)
    void round() {
        catalog.unretiredSales().forEach(this::check);
    }

    private void check(List<Voucher> sales) {
        int each = Math.ceilDiv(HOLDERS_A_ROUND, sales.size());
        var samples = sales.stream()
                .gather(Gatherers.mapConcurrent(16, sale -> store.someHolders(sale.id(), each)))
                .toList();
        var picked = samples.stream().flatMap(List::stream).toList();
        var doubtful = picked.isEmpty() ? Set.<Claim>of() : Set.copyOf(ledger.notLive(picked));
        for (int i = 0; i < sales.size(); i++) {
            reconciler.releaseDead(
                    sales.get(i).id(),
                    samples.get(i).stream().filter(doubtful::contains).toList());
        }
    }
}
