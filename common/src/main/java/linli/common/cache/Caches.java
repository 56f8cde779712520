package linli.common.cache;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import linli.common.broker.Outbox;
import linli.common.bulk.BulkLoaded;
import org.redisson.api.RedissonClient;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes a service's caches, and runs their background jobs.
 *
 * {@snippet :
 * LayeredCache<Shop> cache = caches.create(CacheSpec.of("shop", Shop.class, this::loadByIds));
 * cache.get(id, freshness);
 * cache.invalidate(id); // in the transaction that inserts, changes or deletes the row
 * }
 */
public class Caches {
    private static final Logger log = LoggerFactory.getLogger(Caches.class);

    private static final String QUEUE_PREFIX = "linli.cache.";

    record Changed(String cache, long id) {}

    private final Map<String, LayeredCache<?>> byName = new ConcurrentHashMap<>();
    private final List<IdBloomFilter> filters = new CopyOnWriteArrayList<>();
    private final List<Runnable> resets = new CopyOnWriteArrayList<>();
    private final StringRedisTemplate redis;
    private final RedissonClient redisson;
    private final JsonMapper json;
    private final Outbox outbox;
    private final RedisRestartRecovery recovery;
    private final String queue;

    Caches(
            StringRedisTemplate redis,
            RedissonClient redisson,
            JsonMapper json,
            Outbox outbox,
            RedisRestartRecovery recovery,
            @Value("${spring.application.name}") String service) {
        this.redis = redis;
        this.redisson = redisson;
        this.json = json;
        this.outbox = outbox;
        this.recovery = recovery;
        this.queue = QUEUE_PREFIX + service;
    }

    /** Call it from a bean's constructor, once for each name. */
    public <V> LayeredCache<V> create(CacheSpec<V> spec) {
        var shared = new SharedLayer(spec.name(), redis);
        var filter = spec.idsAfter() == null ? null : new IdBloomFilter(spec.name(), spec.idsAfter(), redisson);
        var cache = new LayeredCache<>(
                spec,
                shared,
                new DatabaseLayer<>(spec, filter, shared, json),
                json,
                ids -> outbox.publish(
                        queue,
                        ids.stream().map(id -> new Changed(spec.name(), id)).toList()));
        if (byName.putIfAbsent(spec.name(), cache) != null) {
            throw new IllegalArgumentException("There is already a cache named " + spec.name());
        }
        if (filter != null) {
            filters.add(filter);
        }
        Runnable reset = () -> {
            if (filter != null) {
                filter.discard();
            }
            shared.clear(recovery);
            cache.warm();
        };
        resets.add(reset);
        recovery.onRestart("cache:" + spec.name(), reset);
        return cache;
    }

    /** The second eviction after a write, which makes up for a first one that failed. */
    @RabbitListener(queues = QUEUE_PREFIX + "${spring.application.name}")
    void evict(List<Changed> changes) {
        byName.forEach((name, cache) -> cache.evict(changes.stream()
                .filter(change -> change.cache().equals(name))
                .map(Changed::id)
                .distinct()
                .toList()));
    }

    /** Nobody has said which rows are new, and any of them may be remembered as missing. */
    @EventListener(BulkLoaded.class)
    void resetAll() {
        resets.forEach(Runnable::run);
    }

    @EventListener(ApplicationStartedEvent.class)
    void warm() {
        byName.forEach((name, cache) -> {
            try {
                cache.warm();
            } catch (RuntimeException e) {
                log.warn("The cache {} starts cold: {}", name, e.toString());
            }
        });
    }

    @Scheduled(fixedDelay = 200)
    void followChanges() {
        byName.values().forEach(LayeredCache::followChanges);
    }

    @Scheduled(fixedDelay = 1000)
    void extendFilters() {
        filters.forEach(IdBloomFilter::extend);
    }
}
