package linli.order.pool;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Work that must go on under a flood of other calls has MySQL connections of its own. */
public enum ConnectionPool {
    CLAIMS(2),
    PAYMENTS(8),
    /** One for each lane of cancellations and of refunds. */
    STEPS(8),
    /** Deadlines, closures and amendments, and what voucher-service needs to keep a sale in Redis. */
    JOBS(4);

    private static final ScopedValue<ConnectionPool> CURRENT = ScopedValue.newInstance();

    private final int connections;

    ConnectionPool(int connections) {
        this.connections = connections;
    }

    /** The work takes its connections from this pool. Call it outside any transaction. */
    public <T> T call(Supplier<T> work) {
        return ScopedValue.where(CURRENT, this).call(work::get);
    }

    public void run(Runnable work) {
        ScopedValue.where(CURRENT, this).run(work);
    }

    public int connections() {
        return connections;
    }

    /** Null for all other work, which shares one pool. */
    static @Nullable ConnectionPool current() {
        return CURRENT.isBound() ? CURRENT.get() : null;
    }
}
