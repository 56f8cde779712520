package linli.voucher.stock;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import org.redisson.api.RedissonClient;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Runs the {@link Reconciler} once for all who find a sale lost or wrong. Its lock only saves work. */
@Service
public class Loader {
    private static final Logger log = LoggerFactory.getLogger(Loader.class);
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** The latest run for each sale. It lingers a moment, so that a crowd causes one run and not one each. */
    private final AsyncLoadingCache<Long, Boolean> runs = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMillis(250))
            .executor(Executors.newVirtualThreadPerTaskExecutor())
            .buildAsync(this::tryToReconcile);

    private final Catalog catalog;
    private final SaleStore store;
    private final Reconciler reconciler;
    private final RedissonClient redisson;

    Loader(Catalog catalog, SaleStore store, Reconciler reconciler, RedissonClient redisson) {
        this.catalog = catalog;
        this.store = store;
        this.reconciler = reconciler;
        this.redisson = redisson;
    }

    /** Starts a run unless one is under way. It ends in true if it did the work, and never in an exception. */
    public CompletableFuture<Boolean> request(long voucherId) {
        return runs.get(voucherId);
    }

    /** Gives a run a moment to finish. The caller looks again, and refuses if the sale is still not there. */
    public void awaitLoad(long voucherId) {
        request(voucherId)
                .copy()
                .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** The levels of sales that are not retired, loading any that Redis has lost. */
    public List<Level> levels(List<Voucher> sales) {
        var levels = new ArrayList<>(store.levels(sales));
        for (int i = 0; i < sales.size(); i++) {
            if (!levels.get(i).isLoaded()) {
                awaitLoad(sales.get(i).id());
                levels.set(i, store.level(sales.get(i)));
            }
            if (!levels.get(i).isLoaded()) {
                throw new Refusal(Code.UNAVAILABLE);
            }
        }
        return levels;
    }

    private boolean tryToReconcile(long voucherId) {
        try {
            var lock = redisson.getLock(new SaleKeys(voucherId).lock());
            if (!lock.tryLock()) {
                return false;
            }
            try {
                catalog.find(voucherId).filter(Voucher::livesInRedis).ifPresent(reconciler::reconcile);
                return true;
            } finally {
                lock.unlock();
            }
        } catch (RuntimeException e) {
            log.warn("Sale {} was not reconciled: {}", voucherId, e.toString());
            return false;
        }
    }
}
