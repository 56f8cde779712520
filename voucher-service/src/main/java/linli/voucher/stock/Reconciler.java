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
import linli.common.sale.Claim;
import linli.common.sale.LedgerApi;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Voucher;
import linli.voucher.catalog.Waiters;
import org.redisson.api.RedissonClient;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/**
 * Makes a sale's holders equal its live orders plus its journal, while the sale goes on. This one routine loads a sale
 * that Redis has lost and mends one that has drifted. Its lock only saves work: two at once would do no harm.
 */
@Service
public class Reconciler {
    private static final Logger log = LoggerFactory.getLogger(Reconciler.class);
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** The latest run for each sale. It lingers a moment, so that a crowd causes one run and not one each. */
    private final AsyncLoadingCache<Long, Boolean> runs = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMillis(250))
            .executor(Executors.newVirtualThreadPerTaskExecutor())
            .buildAsync(this::tryToReconcile);

    private final Catalog catalog;
    private final SaleStore store;
    private final Journal journal;
    private final Waiters waiters;
    private final Lines lines;
    private final LedgerClient ledger;
    private final RedissonClient redisson;

    Reconciler(
            Catalog catalog,
            SaleStore store,
            Journal journal,
            Waiters waiters,
            Lines lines,
            LedgerClient ledger,
            RedissonClient redisson) {
        this.catalog = catalog;
        this.store = store;
        this.journal = journal;
        this.waiters = waiters;
        this.lines = lines;
        this.ledger = ledger;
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

    /** Copies the waiting list from MySQL. Whoever on it holds a unit already is dropped when their turn comes. */
    public void loadLine(long voucherId) {
        var page = waiters.after(voucherId, 0, SaleStore.CHUNK);
        while (!page.isEmpty()) {
            lines.add(voucherId, page);
            page = waiters.after(voucherId, page.getLast().ticket(), SaleStore.CHUNK);
        }
    }

    /** For a sale that has left Redis, and has had a refund since. */
    public void recountRetired(Voucher sale) {
        int taken = ledger.taken(List.of(sale.id())).stream()
                .mapToInt(LedgerApi.Taken::units)
                .sum();
        if (!catalog.retire(sale, sale.quota() - taken)) {
            recountRetired(catalog.get(sale.id()));
        }
    }

    private boolean tryToReconcile(long voucherId) {
        try {
            var lock = redisson.getLock(new SaleKeys(voucherId).lock());
            if (!lock.tryLock()) {
                return false;
            }
            try {
                catalog.find(voucherId).filter(Voucher::livesInRedis).ifPresent(this::reconcile);
                return true;
            } finally {
                lock.unlock();
            }
        } catch (RuntimeException e) {
            log.warn("Sale {} was not reconciled: {}", voucherId, e.toString());
            return false;
        }
    }

    /** At once, in this thread and without the lock. */
    public void reconcile(Voucher sale) {
        releaseDeadHolders(sale.id());
        holdLiveOrders(sale.id());
        loadBarred(sale.id());
        loadLine(sale.id());
        store.open(sale);
        // Again, for orders that died while they were being loaded.
        releaseDeadHolders(sale.id());
        log.info("Sale {} is reconciled", sale.id());
    }

    private void releaseDeadHolders(long voucherId) {
        try (var chunks = store.holders(voucherId)) {
            chunks.forEach(holders -> releaseDead(voucherId, holders));
        }
    }

    /**
     * The order of the three looks matters. A holder that has left the journal was judged before MySQL is asked, and an
     * order that is not live then never will be.
     */
    void releaseDead(long voucherId, List<Claim> holders) {
        var judged = holders.isEmpty() ? holders : journal.judgedAmong(voucherId, holders);
        if (!judged.isEmpty()) {
            store.release(voucherId, ledger.releasedAmong(voucherId, judged));
        }
    }

    private void holdLiveOrders(long voucherId) {
        var page = ledger.liveOrders(voucherId, 0);
        while (!page.isEmpty()) {
            store.hold(voucherId, page);
            page = ledger.liveOrders(voucherId, page.getLast().buyer());
        }
    }

    private void loadBarred(long voucherId) {
        var page = ledger.barred(voucherId, 0);
        while (!page.isEmpty()) {
            lines.bar(voucherId, page);
            page = ledger.barred(voucherId, page.getLast());
        }
    }
}
