package linli.voucher.stock;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import linli.voucher.catalog.Waiters.Waiter;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.ZSetOperations.TypedTuple;
import org.springframework.stereotype.Component;

/** Redis's copy of each waiting list, and who may not join one. The claim script takes buyers off a list. */
@Component
public class Lines {
    private final StringRedisTemplate redis;

    Lines(StringRedisTemplate redis) {
        this.redis = redis;
    }

    public void add(long voucherId, List<Waiter> waiters) {
        if (!waiters.isEmpty()) {
            redis.opsForZSet()
                    .add(
                            new SaleKeys(voucherId).line(),
                            waiters.stream()
                                    .map(it -> TypedTuple.of(Long.toString(it.buyer()), (double) it.ticket()))
                                    .collect(Collectors.toSet()));
        }
    }

    public void remove(long voucherId, List<Long> buyers) {
        if (!buyers.isEmpty()) {
            redis.opsForZSet()
                    .remove(
                            new SaleKeys(voucherId).line(),
                            buyers.stream().map(String::valueOf).toArray());
        }
    }

    public void clear(long voucherId) {
        redis.unlink(new SaleKeys(voucherId).line());
    }

    public List<Long> first(long voucherId, int count) {
        return Objects.requireNonNull(redis.opsForZSet().range(new SaleKeys(voucherId).line(), 0, count - 1)).stream()
                .map(Long::valueOf)
                .toList();
    }

    /** From 1; 0 for a buyer who is not in line. */
    public long placeOf(long voucherId, long buyer) {
        var rank = redis.opsForZSet().rank(new SaleKeys(voucherId).line(), Long.toString(buyer));
        return rank == null ? 0 : rank + 1;
    }

    void bar(long voucherId, List<Long> buyers) {
        redis.opsForSet()
                .add(
                        new SaleKeys(voucherId).barred(),
                        buyers.stream().map(String::valueOf).toArray(String[]::new));
    }
}
