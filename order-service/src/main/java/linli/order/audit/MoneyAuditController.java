package linli.order.audit;

import java.util.List;
import java.util.function.BiFunction;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.common.api.Role;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class MoneyAuditController {
    private static final int PAGE = 20_000;

    /** Ask again with {@code after=next} until there is no {@code next}. A page names at most 100 breaches. */
    record Findings(
            int checked, List<String> breaches, @Nullable String next) {}

    private final MoneyMapper money;

    MoneyAuditController(MoneyMapper money) {
        this.money = money;
    }

    @GetMapping("/audit/wallets")
    Reply<Findings> wallets(Caller caller, @RequestParam(defaultValue = "0") long after) {
        caller.mustBe(Role.ADMIN);
        return check(after, money.wallets(after, PAGE), money::walletBreaches);
    }

    @GetMapping("/audit/payments")
    Reply<Findings> payments(Caller caller, @RequestParam(defaultValue = "0") long after) {
        caller.mustBe(Role.ADMIN);
        return check(after, money.orders(after, PAGE), money::orderBreaches);
    }

    private static Reply<Findings> check(
            long after, MoneyMapper.Stretch page, BiFunction<Long, Long, List<String>> breachesBetween) {
        // The last page is open-ended, to find money that moved for an order beyond all that exist.
        var next = page.checked() < PAGE ? null : page.last();
        var breaches = breachesBetween.apply(after, next == null ? Long.MAX_VALUE : next);
        return Reply.of(new Findings(page.checked(), breaches, next == null ? null : next.toString()));
    }
}
