package linli.order.redemption;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.attempt.AttemptCounter;
import linli.common.attempt.AttemptCounter.Limit;
import linli.common.batch.Batching;
import linli.common.cluster.Outages;
import linli.order.OrderCode;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Limits how many wrong codes one user or key may try, across all instances. Without Redis it fails closed. */
@Component
class WrongCodeLimiter {
    private static final int MOST_WRONG = 20;
    private static final Duration WINDOW = Duration.ofMinutes(5);

    private record Attempt(Limit limit, boolean wrong) {}

    private final AttemptCounter counter;
    private final Function<Attempt, Duration> waits = Batching.of(this::waitsFor);

    WrongCodeLimiter(AttemptCounter counter) {
        this.counter = counter;
    }

    /** Returns what a code has found, and counts it if that is nothing. Past the limit it refuses either way. */
    <T> Optional<T> limit(Caller caller, Optional<T> found) {
        Duration wait;
        try {
            wait = waits.apply(
                    new Attempt(Limit.fixed("redeem-guesses:" + caller.id(), MOST_WRONG, WINDOW), found.isEmpty()));
        } catch (DataAccessException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            // Nothing has been redeemed yet, so the outcome is known.
            throw new Refusal(Code.UNAVAILABLE);
        }
        if (wait.isPositive()) {
            throw new Refusal(OrderCode.TOO_MANY_GUESSES).retryAfter(wait);
        }
        return found;
    }

    /**
     * The wrong codes are counted first, so that a lucky guess cannot overtake those sent with it. A caller who has been
     * refused costs no further call, and all the right codes share one.
     */
    private List<Duration> waitsFor(List<Attempt> attempts) {
        var ofWrong = new Duration[attempts.size()];
        var latest = new HashMap<Limit, Duration>();
        for (int i = 0; i < ofWrong.length; i++) {
            if (attempts.get(i).wrong()) {
                ofWrong[i] = latest.compute(
                        attempts.get(i).limit(),
                        (limit, wait) -> wait != null && wait.isPositive() ? wait : counter.tryCount(limit));
            }
        }
        var reached = counter.reached(attempts.stream()
                .filter(it -> !it.wrong())
                .map(Attempt::limit)
                .distinct()
                .toList());
        return IntStream.range(0, ofWrong.length)
                .mapToObj(i -> Objects.requireNonNullElse(
                        ofWrong[i], reached.getOrDefault(attempts.get(i).limit(), Duration.ZERO)))
                .toList();
    }
}
