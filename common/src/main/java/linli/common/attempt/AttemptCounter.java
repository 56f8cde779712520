package linli.common.attempt;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import linli.common.batch.Scripts;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Counts attempts in Redis. Count an attempt before it is made, so that a burst cannot outrun a limit, and take it back
 * if it turns out not to count. The keys of one call must share a hash tag. Without Redis every method throws.
 */
@AutoConfiguration
@ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
public class AttemptCounter {
    private static final RedisScript<Long> SCRIPT = Scripts.load("attempts", Long.class);

    /** At most {@code most} attempts in a window. */
    public record Limit(String key, int most, Duration window, boolean sliding) {
        /** The window starts with its first attempt. */
        public static Limit fixed(String key, int most, Duration window) {
            return new Limit(key, most, window, false);
        }

        /** The window always ends now. */
        public static Limit sliding(String key, int most, Duration window) {
            return new Limit(key, most, window, true);
        }
    }

    private final StringRedisTemplate redis;

    public AttemptCounter(StringRedisTemplate redis) {
        this.redis = redis;
    }

    /** Counts one attempt against every limit and returns zero, or counts nothing and returns how long to wait. */
    public Duration tryCount(Limit... limits) {
        return Duration.ofMillis(run("COUNT", limits));
    }

    /** Undoes one {@link #tryCount} that returned zero. */
    public void takeBack(Limit... limits) {
        run("TAKE_BACK", limits);
    }

    /**
     * Returns those of the fixed limits that are reached, each with how long to wait, and counts nothing. It takes one
     * call if none is reached, and the keys need not share a hash tag.
     */
    public Map<Limit, Duration> reached(List<Limit> limits) {
        var waits = new HashMap<Limit, Duration>();
        if (limits.isEmpty()) {
            return waits;
        }
        var counts =
                redis.opsForValue().multiGet(limits.stream().map(Limit::key).toList());
        for (int i = 0; i < limits.size(); i++) {
            var limit = limits.get(i);
            var count = counts.get(i);
            if (count != null && Long.parseLong(count) >= limit.most()) {
                waits.put(limit, Duration.ofMillis(Math.max(1, redis.getExpire(limit.key(), TimeUnit.MILLISECONDS))));
            }
        }
        return waits;
    }

    private long run(String action, Limit... limits) {
        var settings = Stream.of(limits)
                .flatMap(limit -> Stream.of(limit.most(), limit.window().toMillis(), limit.sliding()))
                .map(String::valueOf);
        return redis.execute(
                SCRIPT,
                Stream.of(limits).map(Limit::key).toList(),
                Stream.concat(Stream.of(action), settings).toArray());
    }
}
