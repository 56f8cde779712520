package linli.voucher.sale;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.GroupCommit;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.orderid.OrderIds;
import linli.voucher.stock.ClaimScript;
import linli.voucher.stock.Outcome;
import linli.voucher.stock.Reconciler;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Claims on one sale that arrive together share one script call, one message and one transaction. */
@Service
class FlashSale {
    private static final GroupCommit.Limits LIMITS =
            new GroupCommit.Limits(ClaimMessage.Batch.MAX_CLAIMS, 10_000, Duration.ofSeconds(1));

    /** Of one sale. Past it new claims are refused, which bounds the journal while orders cannot be written. */
    private static final int MAX_IN_FLIGHT = 1_000_000;

    /** Without a {@code verdict} to complete, the buyer does not wait for it. */
    private record Attempt(long buyer, @Nullable CompletableFuture<Outcome> verdict) {}

    private final LoadingCache<Long, GroupCommit<Attempt, Outcome>> lanes = Caffeine.newBuilder()
            .maximumSize(10_000)
            .build(voucherId -> new GroupCommit<>(LIMITS, attempts -> claimAll(voucherId, attempts)));

    private final OrderIds orderIds;
    private final ClaimScript script;
    private final ClaimPublisher publisher;
    private final VerdictListener verdicts;
    private final Reconciler reconciler;

    /** Asked only about sales that Redis lacks, so that after a flush a crowd makes one query a second. */
    private final LoadingCache<Long, Optional<Voucher>> known;

    FlashSale(
            OrderIds orderIds,
            ClaimScript script,
            ClaimPublisher publisher,
            VerdictListener verdicts,
            Catalog catalog,
            Reconciler reconciler) {
        this.orderIds = orderIds;
        this.script = script;
        this.publisher = publisher;
        this.verdicts = verdicts;
        this.reconciler = reconciler;
        this.known = Caffeine.newBuilder()
                .maximumSize(10_000)
                .expireAfterWrite(Duration.ofSeconds(1))
                .build(catalog::find);
    }

    /** A winner who does not await the verdict, or awaits it in vain, is told {@link Outcome.Pending}. */
    Outcome claim(long voucherId, long buyer, boolean awaitVerdict) {
        var attempt = new Attempt(buyer, awaitVerdict ? new CompletableFuture<>() : null);
        var outcome = submit(voucherId, attempt);
        if (!(outcome instanceof Outcome.NotLoaded)) {
            return outcome;
        }
        if (known.get(voucherId)
                .orElseThrow(() -> new Refusal(Code.VOUCHER_NOT_FOUND, "voucherId"))
                .isRetired()) {
            return new Outcome.Refused(Code.ENDED);
        }
        reconciler.awaitLoad(voucherId);
        return submit(voucherId, attempt);
    }

    private Outcome submit(long voucherId, Attempt attempt) {
        var outcome = lanes.get(voucherId).submit(attempt).join();
        if (outcome instanceof Outcome.Granted granted) {
            return attempt.verdict() != null
                    ? attempt.verdict().join()
                    : new Outcome.Pending(granted.claim().orderId());
        }
        return outcome;
    }

    private List<Outcome> claimAll(long voucherId, List<Attempt> attempts) {
        var claims = attempts.stream()
                .map(attempt -> new Claim(orderIds.next(), attempt.buyer()))
                .toList();
        // While the broker is down nothing is granted, but holders and losers still get their true answer.
        var outcomes = script.run(voucherId, claims, publisher.isUp() ? MAX_IN_FLIGHT : 0);

        var winners = new ArrayList<Outcome.Granted>();
        for (int i = 0; i < attempts.size(); i++) {
            if (outcomes.get(i) instanceof Outcome.Granted granted) {
                winners.add(granted);
                var verdict = attempts.get(i).verdict();
                if (verdict != null) {
                    verdicts.expect(granted.claim().orderId(), verdict);
                }
            }
        }
        if (!winners.isEmpty()) {
            publisher.publish(new ClaimMessage.Batch(
                    winners.getFirst().terms(),
                    winners.stream().map(Outcome.Granted::claim).toList()));
        }
        return outcomes;
    }
}
