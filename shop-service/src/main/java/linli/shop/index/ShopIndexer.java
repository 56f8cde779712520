package linli.shop.index;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import linli.common.api.Freshness;
import linli.common.batch.GroupCommit;
import linli.common.bulk.BulkLoaded;
import linli.shop.directory.ShopsWrittenEvent;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Reads changed shops by revision and updates the indexes. While MySQL is away, they answer from their last state. */
@Component
@DependsOnDatabaseInitialization
public class ShopIndexer {
    private static final int ROWS_A_STEP = 2000;
    private static final long PATIENCE_MILLIS = 500;

    private final GroupCommit<Boolean, Boolean> catchUps =
            new GroupCommit<>(new GroupCommit.Limits(10_000, 10_000, Duration.ofSeconds(2)), waiting -> {
                follow();
                return waiting;
            });

    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final Map<Integer, IndexedShop> byId = new HashMap<>();
    private final IndexedShopMapper mapper;
    private final List<ShopIndex> indexes;
    private final AtomicLong writtenHere = new AtomicLong();
    private volatile long revision;

    /** Reads every shop, so that the service does not start with indexes that are partly built. */
    ShopIndexer(IndexedShopMapper mapper, List<ShopIndex> indexes) {
        this.mapper = mapper;
        this.indexes = indexes;
        follow();
    }

    /** Returns once the indexes are that fresh. This process's own writes are shown at once, if MySQL answers. */
    public void awaitFreshness(Freshness freshness) {
        if (freshness == Freshness.LATEST) {
            catchUp();
        } else if (revision < writtenHere.get()) {
            tryToCatchUp();
        }
    }

    /** Waits only a moment for MySQL, and does not fail. */
    public void tryToCatchUp() {
        catchUps.submit(true)
                .exceptionally(_ -> false)
                .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    /** Runs a query of the indexes while nothing changes them. */
    public <T> T read(Supplier<T> query) {
        lock.readLock().lock();
        try {
            return query.get();
        } finally {
            lock.readLock().unlock();
        }
    }

    /** Only within {@link #read}. */
    public @Nullable IndexedShop find(int id) {
        return byId.get(id);
    }

    /** The latest write that the indexes show. */
    public long revision() {
        return revision;
    }

    @TransactionalEventListener
    void onWrite(ShopsWrittenEvent written) {
        writtenHere.accumulateAndGet(written.revision(), Math::max);
    }

    @Scheduled(fixedDelay = 250)
    @EventListener(BulkLoaded.class)
    void catchUp() {
        catchUps.call(true);
    }

    private void follow() {
        List<IndexedShop> step;
        do {
            step = mapper.after(revision, ROWS_A_STEP);
            if (!step.isEmpty()) {
                apply(step);
            }
        } while (step.size() == ROWS_A_STEP);
    }

    private void apply(List<IndexedShop> step) {
        lock.writeLock().lock();
        try {
            for (var shop : step) {
                var before = byId.get(shop.id());
                if (before != null && shop.isFoundAs(before)) {
                    continue;
                }
                if (before != null) {
                    byId.remove(before.id());
                    indexes.forEach(index -> index.remove(before));
                }
                if (shop.open()) {
                    byId.put(shop.id(), shop);
                    indexes.forEach(index -> index.add(shop));
                }
            }
            revision = step.getLast().revision();
        } finally {
            lock.writeLock().unlock();
        }
    }
}
