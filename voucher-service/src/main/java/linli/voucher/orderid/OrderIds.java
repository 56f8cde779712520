package linli.voucher.orderid;

import java.time.Clock;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.LongStream;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.Scripts;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * Two things keep processes apart, and either is enough. Their prefixes differ, unless one outlives 1023 starts of
 * others. Their blocks differ, unless Redis loses its counter within that very second.
 */
@Component
public class OrderIds {
    private static final RedisScript<Long> NEXT_BLOCK = Scripts.load("next_block", Long.class);

    private final StringRedisTemplate redis;
    private final Clock clock;
    private final IdSequence sequence;
    private final ReentrantLock lock = new ReentrantLock();

    OrderIds(LeaseMapper leases, StringRedisTemplate redis, Clock clock) {
        this.redis = redis;
        this.clock = clock;
        var lease = new LeaseMapper.Lease();
        lease.leasedAt = clock.instant();
        leases.insert(lease);
        this.sequence = new IdSequence(lease.id, this::takeBlock);
    }

    /** Refuses as {@link Code#UNAVAILABLE} if it needs a block and Redis is away. */
    public long[] take(int count) {
        if (!lockSoon()) {
            throw new Refusal(Code.UNAVAILABLE);
        }
        try {
            long second = clock.millis() / 1000;
            return LongStream.generate(() -> sequence.next(second)).limit(count).toArray();
        } finally {
            lock.unlock();
        }
    }

    /** Bounded, or with Redis hung every waiter would sit out the time-outs of all before it. */
    private boolean lockSoon() {
        try {
            return lock.tryLock(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** After a random gap. With that, and an id for every attempt won or lost, ids do not show how much was sold. */
    private long takeBlock(long epochSecond) {
        int step = IdSequence.BLOCK + ThreadLocalRandom.current().nextInt(8 * IdSequence.BLOCK);
        try {
            return redis.execute(NEXT_BLOCK, List.of("order-id:" + epochSecond), Integer.toString(step))
                    - IdSequence.BLOCK;
        } catch (DataAccessException e) {
            throw new Refusal(Code.UNAVAILABLE);
        }
    }
}
