package linli.common.monitor;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Counters that differ in one tag. Finding one costs a hash look-up, and allocates nothing. */
public final class Counters<K> {
    private final Map<K, Counter> byValue = new ConcurrentHashMap<>();
    private final Function<K, Counter> register;

    /**
     * @param expected these start at zero. Prometheus sees no rise in a counter that is born with a sale and stops with it
     * @param sharedTags names and values, in turn
     */
    public Counters(String name, String tag, List<K> expected, String... sharedTags) {
        register = value -> Metrics.counter(name, Tags.of(sharedTags).and(tag, value.toString()));
        expected.forEach(value -> add(value, 0));
    }

    public void add(K value, int count) {
        byValue.computeIfAbsent(value, register).increment(count);
    }
}
