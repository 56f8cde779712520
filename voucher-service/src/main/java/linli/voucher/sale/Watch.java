package linli.voucher.sale;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import linli.common.sale.Claim;
import linli.voucher.stock.Outcome;

/** The verdicts that have come so far for one batch of claims. Closing it stops the listening. */
final class Watch implements AutoCloseable {
    private final Map<Long, Outcome> verdicts = new ConcurrentHashMap<>();
    private final CountDownLatch missing;
    private final Runnable onClose;

    Watch(int claims, Runnable onClose) {
        this.missing = new CountDownLatch(claims);
        this.onClose = onClose;
    }

    void deliver(long orderId, Outcome verdict) {
        if (verdicts.putIfAbsent(orderId, verdict) == null) {
            missing.countDown();
        }
    }

    /** Returns when every verdict is in, or the time is up. */
    void await(Duration most) {
        try {
            var _ = missing.await(most.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    Outcome outcomeOf(Claim claim) {
        return verdicts.getOrDefault(claim.orderId(), new Outcome.Pending(claim.orderId()));
    }

    @Override
    public void close() {
        onClose.run();
    }
}
