package linli.voucher.sale;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.function.Function.identity;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.GroupCommit;
import linli.common.sale.Claim;
import linli.common.sale.ClaimMessage;
import linli.common.sale.Terms;
import linli.voucher.VoucherCode;
import linli.voucher.catalog.CachedVouchers;
import linli.voucher.catalog.Voucher;
import linli.voucher.orderid.OrderIds;
import linli.voucher.stock.ClaimScript;
import linli.voucher.stock.ClaimSource;
import linli.voucher.stock.Outcome;
import linli.voucher.stock.SaleFaults;
import linli.voucher.stock.SaleLoader;
import linli.voucher.stock.SaleSelection;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Service;

/**
 * Claims on one sale that arrive together share one script call and one message. Each sale has its own queue of claims,
 * so a sale that is broken or still loading delays no other.
 */
@Service
public class FlashSale {
    private static final Logger log = LoggerFactory.getLogger("linli.claims");

    /** Of one sale. Past it new claims are refused, which bounds the journal while orders cannot be written. */
    private static final int MAX_IN_FLIGHT = 1_000_000;

    private static final GroupCommit.Limits LIMITS = new GroupCommit.Limits(
                    ClaimMessage.Batch.MAX_CLAIMS, 20_000, Duration.ofSeconds(1))
            .overlappingAfter(Duration.ofMillis(50));

    /** {@code traceId} is empty if there is none. */
    record Attempt(long buyer, boolean awaitsVerdict, String traceId) {}

    /** Only claims under way keep a sale's queue alive, so ids that a client makes up leave nothing behind. */
    private final LoadingCache<Long, GroupCommit<Attempt, CompletableFuture<Outcome>>> queues = Caffeine.newBuilder()
            .weakValues()
            .build(voucherId ->
                    new GroupCommit<>(LIMITS, attempts -> claimAll(voucherId, ClaimSource.DIRECT, attempts)));

    private final OrderIds orderIds;
    private final ClaimScript script;
    private final ClaimPublisher publisher;
    private final VerdictListener verdicts;
    private final SaleLoader loader;
    private final CachedVouchers vouchers;
    private final SaleFaults faults;
    private final SaleSelection selection;
    private final Clock clock;

    FlashSale(
            OrderIds orderIds,
            ClaimScript script,
            ClaimPublisher publisher,
            VerdictListener verdicts,
            SaleLoader loader,
            CachedVouchers vouchers,
            SaleFaults faults,
            SaleSelection selection,
            Clock clock) {
        this.orderIds = orderIds;
        this.script = script;
        this.publisher = publisher;
        this.verdicts = verdicts;
        this.loader = loader;
        this.vouchers = vouchers;
        this.faults = faults;
        this.selection = selection;
        this.clock = clock;
    }

    /** A winner is {@link Outcome.Pending} if the verdict is late, or is not awaited. */
    @SuppressWarnings("FutureReturnValueIgnored") // thenCompose joins the inner future
    List<Outcome> claim(long voucherId, List<Attempt> attempts) {
        var answers = attempts.stream().map(queues.get(voucherId)::submit).toList();
        // The script's batch ends once it is published. This thread sleeps on until the outcomes are known.
        return answers.stream()
                .map(answer -> answer.thenCompose(identity())
                        .exceptionally(FlashSale::refused)
                        .join())
                .toList();
    }

    /** Some of the attempts may have been granted, so one that found the queue full must not fail the rest. */
    private static Outcome refused(Throwable failure) {
        if (failure.getCause() instanceof Refusal refusal) {
            return new Outcome.Refused(refusal.code());
        }
        log.error("A claim failed", failure);
        return new Outcome.Refused(Code.OUTCOME_UNKNOWN);
    }

    /** Claims a unit for each of the first on the waiting list. Those who get one are {@link Outcome.Pending}. */
    public List<Outcome> claimForWaiters(long voucherId, List<Long> buyers, @Nullable Long maxPrice) {
        var attempts =
                buyers.stream().map(buyer -> new Attempt(buyer, false, "")).toList();
        return claimAll(voucherId, ClaimSource.waitlist(maxPrice), attempts).stream()
                .map(CompletableFuture::join)
                .toList();
    }

    /** What an attempt would be told, without making it. */
    public Outcome preview(long voucherId, long buyer) {
        return runScript(voucherId, ClaimSource.DIRECT, List.of(new Claim(0, buyer)), ClaimScript.LOOK_ONLY)
                .getFirst();
    }

    /** One outcome for each attempt, in order. Only those that await a verdict are not yet complete. */
    private List<CompletableFuture<Outcome>> claimAll(long voucherId, ClaimSource source, List<Attempt> attempts) {
        var outcomes = grant(voucherId, source, attempts);
        var answers = new ArrayList<CompletableFuture<Outcome>>(attempts.size());
        var claims = new ArrayList<Claim>();
        var traceIds = new ArrayList<String>();
        Terms terms = null;
        boolean awaited = false;
        for (int i = 0; i < attempts.size(); i++) {
            if (outcomes.get(i) instanceof Outcome.Granted(Claim claim, Terms grantedOn)) {
                var attempt = attempts.get(i);
                terms = grantedOn;
                awaited |= attempt.awaitsVerdict();
                claims.add(claim);
                traceIds.add(attempt.traceId());
                answers.add(
                        attempt.awaitsVerdict()
                                ? verdicts.expect(claim)
                                : completedFuture(new Outcome.Pending(claim.orderId())));
            } else {
                answers.add(completedFuture(outcomes.get(i)));
            }
        }
        if (terms != null) {
            var origin = new ClaimMessage.Origin(clock.millis(), traceIds);
            publish(new ClaimMessage.Batch(terms, claims, source.isWaitlist(), source.maxPrice(), origin), awaited);
        }
        return answers;
    }

    private void publish(ClaimMessage.Batch batch, boolean awaited) {
        if (awaited) {
            verdicts.limitWait(batch.claims());
        }
        publisher.publish(batch, awaited);
        selection.markActive(batch.terms().voucherId());
        if (log.isInfoEnabled()) {
            log.info("Sale {} granted {}", batch.terms().voucherId(), batch.traced());
        }
    }

    private List<Outcome> grant(long voucherId, ClaimSource source, List<Attempt> attempts) {
        try {
            var ids = orderIds.take(attempts.size());
            var claims = IntStream.range(0, ids.length)
                    .mapToObj(i -> new Claim(ids[i], attempts.get(i).buyer()))
                    .toList();
            // While the broker is down nothing is granted, but holders and losers still get their true answer.
            return runScript(voucherId, source, claims, publisher.isUp() ? MAX_IN_FLIGHT : 0);
        } catch (Refusal refusal) {
            return Collections.nCopies(attempts.size(), new Outcome.Refused(refusal.code()));
        } catch (RuntimeException e) {
            var code = faults.reportUnlessOutage(voucherId, e) ? Code.INTERNAL_ERROR : Code.OUTCOME_UNKNOWN;
            return Collections.nCopies(attempts.size(), new Outcome.Refused(code));
        }
    }

    private List<Outcome> runScript(long voucherId, ClaimSource source, List<Claim> claims, int maxInFlight) {
        return script.run(voucherId, source, claims, maxInFlight)
                .or(() -> {
                    load(voucherId);
                    return script.run(voucherId, source, claims, maxInFlight);
                })
                .orElseThrow(() -> new Refusal(Code.UNAVAILABLE));
    }

    private void load(long voucherId) {
        Optional<Voucher> found;
        try {
            found = vouchers.find(voucherId);
        } catch (DataAccessException e) {
            throw new Refusal(Code.UNAVAILABLE);
        }
        var sale = found.orElseThrow(() -> new Refusal(VoucherCode.VOUCHER_NOT_FOUND))
                .mustBeFlash();
        if (!sale.livesInRedis()) {
            throw new Refusal(sale.listed() ? VoucherCode.ENDED : VoucherCode.WITHDRAWN);
        }
        loader.awaitLoad(voucherId);
    }
}
