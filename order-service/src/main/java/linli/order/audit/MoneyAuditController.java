package linli.order.audit;

import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.common.api.Role;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class MoneyAuditController {
    private final MoneyAudit audit;

    MoneyAuditController(MoneyAudit audit) {
        this.audit = audit;
    }

    @GetMapping("/audit/wallets")
    Reply<MoneyAudit.Findings> wallets(Caller caller, @RequestParam(defaultValue = "0") long after) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(audit.wallets(after));
    }

    @GetMapping("/audit/payments")
    Reply<MoneyAudit.Findings> payments(Caller caller, @RequestParam(defaultValue = "0") long after) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(audit.payments(after));
    }
}
