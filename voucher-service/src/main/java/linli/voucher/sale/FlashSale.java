package linli.voucher.sale;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.orderid.OrderIds;
import linli.voucher.stock.ClaimScript;
import linli.voucher.stock.Outcome;
import linli.voucher.stock.Reconciler;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Service;

/**
 * The gateway bundles claims that arrive together. Those on one sale then share one script call, one message and one
 * transaction.
 */
@Service
class FlashSale {
    /** Of one sale. Past it new claims are refused, which bounds the journal while orders cannot be written. */
    private static final int MAX_IN_FLIGHT = 1_000_000;

    private static final Duration VERDICT_WAIT = Duration.ofSeconds(1);

    record Attempt(long voucherId, long buyer, boolean awaitsVerdict) {}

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
            Reconciler reconciler,
            Catalog catalog) {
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

    /** One outcome an attempt, in order. A winner who has no verdict yet is {@link Outcome.Pending}. */
    List<Outcome> claim(List<Attempt> attempts) {
        var bySale = attempts.stream().collect(Collectors.groupingBy(Attempt::voucherId));
        if (bySale.size() == 1) {
            return claimOneSale(attempts);
        }
        var outcomes = bySale.entrySet().stream()
                .gather(Gatherers.mapConcurrent(
                        bySale.size(),
                        sale -> Map.entry(
                                sale.getKey(), claimOneSale(sale.getValue()).iterator())))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return attempts.stream()
                .map(attempt -> Objects.requireNonNull(outcomes.get(attempt.voucherId()))
                        .next())
                .toList();
    }

    private List<Outcome> claimOneSale(List<Attempt> attempts) {
        List<Outcome> outcomes;
        try {
            outcomes = grant(attempts.getFirst().voucherId(), attempts);
        } catch (Refusal refusal) {
            return Collections.nCopies(attempts.size(), new Outcome.Refused(refusal.code()));
        }
        var winners = outcomes.stream()
                .filter(Outcome.Granted.class::isInstance)
                .map(Outcome.Granted.class::cast)
                .toList();
        if (winners.isEmpty()) {
            return outcomes;
        }
        var batch = new ClaimMessage.Batch(
                winners.getFirst().terms(),
                winners.stream().map(Outcome.Granted::claim).toList());
        try (var watch = verdicts.watch(batch.claims())) {
            publisher.publish(batch);
            if (attempts.stream().anyMatch(Attempt::awaitsVerdict)) {
                watch.await(VERDICT_WAIT);
            }
            return outcomes.stream()
                    .map(it -> it instanceof Outcome.Granted granted ? watch.outcomeOf(granted.claim()) : it)
                    .toList();
        }
    }

    /** Fails only with a {@link Refusal}, which is true for all the attempts. */
    private List<Outcome> grant(long voucherId, List<Attempt> attempts) {
        var ids = orderIds.take(attempts.size());
        var claims = IntStream.range(0, attempts.size())
                .mapToObj(i -> new Claim(ids[i], attempts.get(i).buyer()))
                .toList();
        // While the broker is down nothing is granted, but holders and losers still get their true answer.
        int maxInFlight = publisher.isUp() ? MAX_IN_FLIGHT : 0;
        return script.run(voucherId, claims, maxInFlight)
                .or(() -> {
                    load(voucherId);
                    return script.run(voucherId, claims, maxInFlight);
                })
                .orElseThrow(() -> new Refusal(Code.UNAVAILABLE));
    }

    private void load(long voucherId) {
        Optional<Voucher> sale;
        try {
            sale = known.get(voucherId);
        } catch (DataAccessException e) {
            throw new Refusal(Code.UNAVAILABLE);
        }
        if (sale.orElseThrow(() -> new Refusal(Code.VOUCHER_NOT_FOUND)).isRetired()) {
            throw new Refusal(Code.ENDED);
        }
        reconciler.awaitLoad(voucherId);
    }
}
