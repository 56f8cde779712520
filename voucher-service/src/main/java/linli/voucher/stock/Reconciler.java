package linli.voucher.stock;

import java.util.List;
import linli.common.sale.Claim;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/**
 * Makes a sale's holders equal its live orders plus its journal, while the sale goes on. This one routine loads a sale
 * that Redis has lost and mends one that has drifted. Two at once do no harm.
 */
@Service
public class Reconciler {
    private static final Logger log = LoggerFactory.getLogger(Reconciler.class);

    /** An application event. Its listeners copy their part of the sale to Redis, before the sale takes claims again. */
    public record SaleLoading(long voucherId) {}

    private final Catalog catalog;
    private final SaleStore store;
    private final Journal journal;
    private final ApplicationEventPublisher events;
    private final OrderClient ledger;

    Reconciler(
            Catalog catalog, SaleStore store, Journal journal, ApplicationEventPublisher events, OrderClient ledger) {
        this.catalog = catalog;
        this.store = store;
        this.journal = journal;
        this.events = events;
        this.ledger = ledger;
    }

    /** For a sale that has left Redis, and has had a refund since. It counts again after each write, since another count may race it. */
    public void recountRetired(long voucherId) {
        for (var sale = catalog.get(voucherId); sale.unsold() != null; sale = catalog.get(voucherId)) {
            int unsold = sale.quota() - ledger.takenOf(List.of(sale)).getOrDefault(voucherId, 0);
            if (unsold == sale.unsold()) {
                return;
            }
            catalog.retire(List.of(sale.withUnsold(unsold)));
        }
    }

    public void reconcile(Voucher sale) {
        releaseDeadHolders(sale.id());
        holdLiveOrders(sale.id());
        loadBarred(sale.id());
        events.publishEvent(new SaleLoading(sale.id()));
        store.open(sale);
        // One that was changed or retired meanwhile would stay open on the terms that it had before.
        var latest = catalog.find(sale.id()).orElse(sale);
        if (!latest.livesInRedis()) {
            store.remove(List.of(latest));
        } else if (latest.version() > sale.version()) {
            store.revise(latest);
        }
        // Again, for orders that died while they were being loaded.
        releaseDeadHolders(sale.id());
        log.info("Sale {} is reconciled", sale.id());
    }

    private void releaseDeadHolders(long voucherId) {
        try (var chunks = store.holders(voucherId)) {
            chunks.forEach(holders -> releaseDead(voucherId, holders));
        }
    }

    /**
     * The reads must come in this order: holders, journal, MySQL. A claim that has left the journal has been judged, so
     * if its order is not live afterwards, it never will be.
     */
    void releaseDead(long voucherId, List<Claim> holders) {
        var judged = holders.isEmpty() ? holders : journal.judgedAmong(voucherId, holders);
        if (!judged.isEmpty()) {
            store.release(voucherId, ledger.releasedAmong(voucherId, judged));
        }
    }

    private void holdLiveOrders(long voucherId) {
        var page = ledger.liveOrders(voucherId, 0);
        while (!page.isEmpty()) {
            store.hold(voucherId, page);
            page = ledger.liveOrders(voucherId, page.getLast().buyer());
        }
    }

    private void loadBarred(long voucherId) {
        var page = ledger.barred(voucherId, 0);
        while (!page.isEmpty()) {
            store.bar(voucherId, page);
            page = ledger.barred(voucherId, page.getLast());
        }
    }
}
