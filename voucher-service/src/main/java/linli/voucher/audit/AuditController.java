package linli.voucher.audit;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.stock.LedgerClient;
import linli.voucher.stock.Level;
import linli.voucher.stock.Loader;
import linli.voucher.stock.Reconciler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AuditController {
    private final Catalog catalog;
    private final Reconciler reconciler;
    private final LedgerClient ledger;
    private final Loader loader;

    AuditController(Catalog catalog, Reconciler reconciler, LedgerClient ledger, Loader loader) {
        this.catalog = catalog;
        this.reconciler = reconciler;
        this.ledger = ledger;
        this.loader = loader;
    }

    @GetMapping("/voucher/{voucherId}/audit")
    Reply<SaleAudit> ofSale(Caller caller, @PathVariable long voucherId) {
        return Reply.of(audit(catalog.managedBy(caller, voucherId).mustBeFlash()));
    }

    /** By voucher id. A page ends early when its sales are large; only an empty one is the last. */
    @GetMapping("/audit/sales")
    Reply<List<SaleAudit>> ofAllSales(
            Caller caller,
            @RequestParam(defaultValue = "0") long after,
            @RequestParam(defaultValue = "100") @Min(1) @Max(100) int size) {
        caller.mustBe(Role.ADMIN);
        long deadline = System.nanoTime() + Duration.ofSeconds(1).toNanos();
        var audits = new ArrayList<SaleAudit>();
        for (var sale : catalog.salesAfter(after, size)) {
            audits.add(audit(sale));
            if (System.nanoTime() - deadline > 0) {
                break;
            }
        }
        return Reply.of(audits);
    }

    /** A sale that takes longer than the gateway waits is reconciled all the same. */
    @PostMapping("/repair/sales/{voucherId}/reconcile")
    Reply<SaleAudit> reconcile(Caller caller, @PathVariable long voucherId) {
        caller.mustBe(Role.ADMIN);
        var sale = catalog.get(voucherId).mustBeFlash();
        if (sale.livesInRedis()) {
            reconciler.reconcile(sale);
        } else {
            reconciler.recountRetired(sale);
        }
        return Reply.of(audit(catalog.get(voucherId)));
    }

    private SaleAudit audit(Voucher sale) {
        var before = levelOf(sale);
        var count = ledger.count(sale.id());
        return SaleAudit.of(sale.id(), sale.quota(), before, count, levelOf(sale));
    }

    private Level levelOf(Voucher sale) {
        return sale.unsold() != null
                ? new Level(sale.version(), sale.quota() - sale.unsold(), 0, 0)
                : loader.levels(List.of(sale)).getFirst();
    }
}
