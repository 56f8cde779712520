package linli.common.cache;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import linli.common.api.Code;
import linli.common.api.Freshness;
import linli.common.api.Refusal;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import linli.common.monitor.Counters;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import tools.jackson.databind.json.JsonMapper;

/**
 * Rows by id. Read outside any transaction: a miss is loaded on another connection. Reads fail as {@link
 * Code#UNAVAILABLE} under overload, and fall back to MySQL, up to a cap, while Redis is away.
 */
public final class LayeredCache<V> {

    /** Long enough to take over from a loader that died. */
    private static final Duration PATIENCE = SharedLayer.LEASE.plusMillis(200);

    private static final Duration FIRST_PAUSE = Duration.ofMillis(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(50);

    private final ThrottledLog log = new ThrottledLog(LayeredCache.class);
    private final CacheSpec<V> spec;
    private final LocalLayer<V> local;
    private final SharedLayer shared;
    private final DatabaseLayer<V> database;
    private final JsonMapper json;
    private final Consumer<Collection<Long>> evictLater;
    private final Counters<String> reads;

    LayeredCache(
            CacheSpec<V> spec,
            SharedLayer shared,
            DatabaseLayer<V> database,
            JsonMapper json,
            Consumer<Collection<Long>> evictLater) {
        this.spec = spec;
        this.local = new LocalLayer<>(spec, shared);
        this.shared = shared;
        this.database = database;
        this.json = json;
        this.evictLater = evictLater;
        this.reads =
                new Counters<>("linli.cache.reads", "layer", List.of("memory", "redis", "mysql"), "cache", spec.name());
    }

    /** Concurrent callers who miss this process's memory share one call to Redis, and one query. */
    public Optional<V> get(long id, Freshness freshness) {
        var kept = freshness == Freshness.RECENT ? local.get(id) : null;
        if (kept == null) {
            return Optional.ofNullable(getAll(List.of(id), freshness).get(id));
        }
        reads.add("memory", 1);
        return Optional.ofNullable(kept.value());
    }

    /** Ids that do not exist are left out. A page of ids costs as many round trips as one id. */
    public Map<Long, V> getAll(Collection<Long> ids, Freshness freshness) {
        var found = HashMap.<Long, V>newHashMap(ids.size());
        var wanted = new HashMap<Long, LocalLayer.Ticket>();
        for (long id : ids) {
            if (!database.mayHave(id)) {
                continue;
            }
            var kept = freshness == Freshness.RECENT ? local.get(id) : null;
            if (kept == null) {
                wanted.put(id, local.ticketFor(id));
            } else if (kept.value() != null) {
                found.put(id, kept.value());
            }
        }
        reads.add("memory", ids.size() - wanted.size());
        if (!wanted.isEmpty()) {
            new Fetch(wanted, found).run();
        }
        return found;
    }

    /** What this process has in memory, for a reader who would rather go without the rest than wait for MySQL. */
    public Map<Long, V> getAllInMemory(Collection<Long> ids) {
        var found = new HashMap<Long, V>();
        for (long id : ids) {
            var kept = local.get(id);
            if (kept != null && kept.value() != null) {
                found.put(id, kept.value());
            }
        }
        return found;
    }

    public void invalidate(long id) {
        invalidateAll(List.of(id));
    }

    /**
     * Must be called in the transaction that inserts, changes or deletes the rows. They leave the cache as soon as it
     * commits, and once more through the outbox, in case Redis is away then or this process dies.
     */
    public void invalidateAll(Collection<Long> ids) {
        var changed = List.copyOf(ids);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                try {
                    evict(changed);
                } catch (RuntimeException e) {
                    // Thrown on, it would make a write that has been committed look failed.
                    warn(e);
                }
            }
        });
        evictLater.accept(changed);
    }

    void evict(List<Long> ids) {
        if (ids.isEmpty()) {
            return;
        }
        try {
            // First, or a reader in between could store a miss on the filter's word.
            database.admit(ids);
        } finally {
            try {
                shared.evict(ids);
            } finally {
                ids.forEach(local::evict);
            }
        }
    }

    void warm() {
        local.follow();
        getAll(spec.hotIds().get(), Freshness.LATEST);
    }

    void followChanges() {
        local.follow();
    }

    private void warn(Throwable outage) {
        log.warn("The cache {} carries on through an outage: {}", spec.name(), Outages.causeOf(outage));
    }

    /** One call's way through Redis and MySQL, for the ids that this process could not answer. */
    private final class Fetch {
        private final Map<Long, LocalLayer.Ticket> wanted;
        private final Map<Long, V> found;

        Fetch(Map<Long, LocalLayer.Ticket> wanted, Map<Long, V> found) {
            this.wanted = wanted;
            this.found = found;
        }

        void run() {
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            long pause = FIRST_PAUSE.toNanos();
            for (round(); !wanted.isEmpty(); round()) {
                if (System.nanoTime() - deadline > 0) {
                    throw new Refusal(Code.UNAVAILABLE);
                }
                LockSupport.parkNanos(pause);
                pause = Math.min(2 * pause, LONGEST_PAUSE.toNanos());
            }
        }

        /** Settles every id but those that somebody else is loading. */
        private void round() {
            var ids = List.copyOf(wanted.keySet());
            List<SharedLayer.Lookup> lookups;
            try {
                lookups = shared.read(ids);
            } catch (DataAccessException outage) {
                warn(outage);
                var loaded = database.loadWithoutRedis(ids);
                reads.add("mysql", ids.size());
                ids.forEach(id -> settleLoaded(id, loaded.get(id), false));
                return;
            }
            var toLoad = new ArrayList<SharedLayer.Lease>();
            var toRefresh = new ArrayList<SharedLayer.Lease>();
            for (var lookup : lookups) {
                if (lookup.json() != null) {
                    settle(
                            lookup.id(),
                            lookup.json().isEmpty() ? null : json.readValue(lookup.json(), spec.type()),
                            lookup.json().length(),
                            lookup.fresh());
                }
                if (lookup.lease() != null) {
                    (lookup.json() == null ? toLoad : toRefresh).add(lookup.lease());
                }
            }
            reads.add("redis", ids.size() - wanted.size());
            reads.add("mysql", toLoad.size());
            if (!toRefresh.isEmpty()) {
                database.refresh(toRefresh);
            }
            if (!toLoad.isEmpty()) {
                var loaded = database.load(toLoad);
                toLoad.forEach(lease -> settleLoaded(lease.id(), loaded.get(lease.id()), true));
            }
        }

        private void settleLoaded(long id, @Nullable V value, boolean lasting) {
            settle(id, value, value == null ? 0 : json.writeValueAsString(value).length(), lasting);
        }

        private void settle(long id, @Nullable V value, int jsonLength, boolean lasting) {
            local.put(Objects.requireNonNull(wanted.remove(id)), value, jsonLength, lasting && value != null);
            if (value != null) {
                found.put(id, value);
            }
        }
    }
}
