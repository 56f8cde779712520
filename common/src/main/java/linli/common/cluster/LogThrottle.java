package linli.common.cluster;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Admits one log line a second, so that an outage under load cannot fill the disk. */
public final class LogThrottle {
    private static final long PAUSE_NANOS = Duration.ofSeconds(1).toNanos();

    private final AtomicLong nextNanos = new AtomicLong(System.nanoTime());

    public boolean admits() {
        long now = System.nanoTime();
        long next = nextNanos.get();
        return now - next >= 0 && nextNanos.compareAndSet(next, now + PAUSE_NANOS);
    }
}
