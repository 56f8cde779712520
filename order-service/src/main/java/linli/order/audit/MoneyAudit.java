package linli.order.audit;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import linli.common.monitor.AuditJob;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Checks the money, and orders against their terms, a page at a time: when an admin asks, and on a schedule for the operator's gauges. */
@Service
class MoneyAudit {
    private static final int PAGE = 20_000;
    private static final int MOST_BREACHES = 100;

    /** Ask again with {@code after=next} until there is no {@code next}. A page names at most 100 breaches. */
    @Schema(name = "MoneyAudit")
    record Findings(
            int checked, List<String> breaches, @Nullable String next) {
        private AuditJob.Page page() {
            return new AuditJob.Page(breaches, next == null ? null : Long.valueOf(next));
        }
    }

    private final MoneyMapper money;
    private final List<AuditJob> jobs;

    MoneyAudit(MoneyMapper money) {
        this.money = money;
        this.jobs = List.of(
                new AuditJob("wallets", after -> wallets(after).page()),
                new AuditJob("payments", after -> payments(after).page()));
    }

    Findings wallets(long after) {
        return check(after, money.wallets(after, PAGE), money::walletBreaches);
    }

    Findings payments(long after) {
        return check(
                after,
                money.orders(after, PAGE),
                (first, last) -> Stream.of(
                                money.orderBreaches(first, last),
                                money.termsBreaches(first, last),
                                money.redemptionBreaches(first, last),
                                money.closureBreaches(first, last),
                                money.extensionBreaches(first, last))
                        .flatMap(List::stream)
                        .limit(MOST_BREACHES)
                        .toList());
    }

    @Scheduled(initialDelayString = AuditJob.PAUSE, fixedDelayString = AuditJob.PAUSE)
    void checkNextPages() {
        jobs.forEach(AuditJob::step);
    }

    private static Findings check(
            long after, MoneyMapper.KeyRange page, BiFunction<Long, Long, List<String>> breachesBetween) {
        // The last page is open-ended, to find money that moved for an order beyond all that exist.
        var next = page.checked() < PAGE ? null : page.last();
        var breaches = breachesBetween.apply(after, next == null ? Long.MAX_VALUE : next);
        return new Findings(page.checked(), breaches, next == null ? null : next.toString());
    }
}
