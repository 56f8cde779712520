package linli.voucher.orderid;

import java.time.Instant;
import java.util.function.LongUnaryOperator;

/**
 * The ids of one process: 31 bits of seconds since 2022, as in hmdp, 10 bits of the process's prefix, and 22 bits of
 * counter. Blocks of counter values come from outside and may repeat; the ids still only rise.
 */
final class IdSequence {
    static final int BLOCK = 1024;
    private static final long EPOCH_SECOND =
            Instant.parse("2022-01-01T00:00:00Z").getEpochSecond();
    private static final int COUNTER_BITS = 22;
    private static final int PREFIX_BITS = 10;

    private final long prefix;
    private final LongUnaryOperator blockOfSecond;

    /** Seconds and counter as one number, so that a counter that overflows borrows the next second. */
    private long next;

    private long blockEnd;

    /** {@code blockOfSecond} gives the first of {@link #BLOCK} counter values for that epoch second. */
    IdSequence(long lease, LongUnaryOperator blockOfSecond) {
        this.prefix = lease % (1 << PREFIX_BITS);
        this.blockOfSecond = blockOfSecond;
    }

    long next(long epochSecond) {
        long startOfSecond = (epochSecond - EPOCH_SECOND) << COUNTER_BITS;
        if (next == blockEnd || next < startOfSecond) {
            // Never below our own last value, which is what a flush, a failover or a clock step would offer.
            next = Math.max(next, startOfSecond + blockOfSecond.applyAsLong(epochSecond));
            blockEnd = next + BLOCK;
        }
        long position = next++;
        long counter = position & ((1 << COUNTER_BITS) - 1);
        return (((position >>> COUNTER_BITS) << PREFIX_BITS | prefix) << COUNTER_BITS) | counter;
    }
}
