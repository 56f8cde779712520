package linli.common.cluster;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes one line a second and drops the rest, so that an outage under load cannot fill the disk. */
public final class ThrottledLog {
    private static final long PAUSE_NANOS = Duration.ofSeconds(1).toNanos();

    private final AtomicLong nextNanos = new AtomicLong(System.nanoTime());
    private final Logger log;

    public ThrottledLog(Class<?> owner) {
        this.log = LoggerFactory.getLogger(owner);
    }

    public void warn(String format, @Nullable Object... arguments) {
        if (isDue()) {
            log.warn(format, arguments);
        }
    }

    public void error(String message, Throwable failure) {
        if (isDue()) {
            log.error(message, failure);
        }
    }

    private boolean isDue() {
        long now = System.nanoTime();
        long next = nextNanos.get();
        return now - next >= 0 && nextNanos.compareAndSet(next, now + PAUSE_NANOS);
    }
}
