package linli.voucher.audit;

import java.time.Duration;
import java.util.ArrayList;
import linli.common.monitor.AuditJob;
import linli.voucher.catalog.Catalog;
import linli.voucher.stock.OrderClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Audits the sales on a schedule. It checks MySQL alone, since Redis often differs for a moment and has its own job. */
@Component
class SaleAuditJob {
    private static final int PAGE = 100;
    private static final Duration LONGEST_STEP = Duration.ofSeconds(1);

    private final Catalog catalog;
    private final OrderClient ledger;
    private final AuditJob job;

    SaleAuditJob(Catalog catalog, OrderClient ledger) {
        this.catalog = catalog;
        this.ledger = ledger;
        this.job = new AuditJob("sales", this::pageAfter);
    }

    @Scheduled(initialDelayString = AuditJob.PAUSE, fixedDelayString = AuditJob.PAUSE)
    void step() {
        job.step();
    }

    private AuditJob.Page pageAfter(long after) {
        long deadline = System.nanoTime() + LONGEST_STEP.toNanos();
        var breaches = new ArrayList<String>();
        var sales = catalog.salesAfter(after, PAGE);
        for (var sale : sales) {
            var count = ledger.count(sale.id());
            // The stock is read on both sides of the count, or a change in between would look like overselling.
            SaleAudit.breachesInMySql(
                            Math.max(sale.quota(), catalog.get(sale.id()).quota()), count)
                    .forEach(breach -> breaches.add("sale " + sale.id() + ": " + breach));
            if (System.nanoTime() - deadline > 0) {
                return new AuditJob.Page(breaches, sale.id());
            }
        }
        return new AuditJob.Page(
                breaches, sales.size() < PAGE ? null : sales.getLast().id());
    }
}
