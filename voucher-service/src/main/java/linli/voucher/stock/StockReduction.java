package linli.voucher.stock;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import linli.common.idempotency.Idempotency;
import linli.common.sale.LedgerApi;
import linli.voucher.VoucherCode;
import linli.voucher.catalog.Catalog;
import linli.voucher.catalog.Quotas;
import linli.voucher.catalog.Voucher;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/**
 * Lowers the stock of a flash sale while it goes on, without taking a unit from anybody who has been granted one.
 *
 * <ol>
 *   <li>The sale gets a cap in MySQL, which then goes to Redis. Redis grants no unit beyond it, even if it has to load
 *       the sale again. Claims still carry the old quota, so none that was granted earlier is rejected.
 *   <li>The ledger takes the cap as its quota, if that covers the live orders and the claims in flight.
 *   <li>The cap becomes the sale's quota, unless the sale has changed meanwhile.
 * </ol>
 *
 * Only the last step is seen from outside. If it is not reached, the cap is removed in a new version of the sale, whose
 * claims bring the old quota back to the ledger.
 */
@Service
public class StockReduction {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
    private static final Duration PAUSE = Duration.ofMillis(20);

    /** The gateway has stopped waiting for the request by then. */
    private static final Duration ABANDONED_AFTER = Duration.ofSeconds(5);

    private static final int CAPS_A_ROUND = 100;

    private final ThrottledLog log = new ThrottledLog(StockReduction.class);
    private final Catalog catalog;
    private final Quotas quotas;
    private final SaleStore store;
    private final SaleLoader loader;
    private final SaleFaults faults;
    private final OrderClient ledger;
    private final Idempotency idempotency;

    StockReduction(
            Catalog catalog,
            Quotas quotas,
            SaleStore store,
            SaleLoader loader,
            SaleFaults faults,
            OrderClient ledger,
            Idempotency idempotency) {
        this.catalog = catalog;
        this.quotas = quotas;
        this.store = store;
        this.loader = loader;
        this.faults = faults;
        this.ledger = ledger;
        this.idempotency = idempotency;
    }

    /** {@code request} describes the call to {@link Idempotency}. */
    public void lower(long voucherId, int units, String request) {
        Voucher capped = null;
        try {
            LongSupplier write;
            try {
                // Checked before the cap too, so that a request which will be refused turns no buyer away.
                var sale = catalog.get(voucherId);
                checkHolders(levelOf(sale), sale.quota() - units);
                capped = quotas.cap(voucherId, units);
                write = lowerLedger(capped);
            } catch (Refusal refusal) {
                // Thrown only inside, since a repeat of a request that has succeeded must succeed too.
                write = () -> {
                    throw refusal;
                };
            }
            idempotency.once(request, write);
        } finally {
            if (capped != null) {
                removeCap(capped);
            }
        }
    }

    /** Removes the caps that a crash or an outage has left behind. */
    @Scheduled(fixedDelay = 1000)
    void removeAbandonedCaps() {
        quotas.cappedForLongerThan(ABANDONED_AFTER, CAPS_A_ROUND).forEach(this::removeCap);
    }

    /** Returns the last step. */
    private LongSupplier lowerLedger(Voucher capped) {
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        while (!tryToLowerLedger(capped)) {
            if (System.nanoTime() - deadline > 0) {
                throw new Refusal(Code.UNAVAILABLE);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        return () -> quotas.lowerToCap(capped);
    }

    /**
     * A claim in flight may be an order already, and is then counted twice. So near the cap this fails until the claims
     * have had their verdicts, which the cap itself brings about.
     */
    private boolean tryToLowerLedger(Voucher capped) {
        revise(capped);
        var level = levelOf(capped);
        if (level.version() > capped.version()) {
            throw new Refusal(Code.UNAVAILABLE);
        }
        checkHolders(level, capped.grantable());
        int liveOrders = ledger.takenOf(List.of(capped)).getOrDefault(capped.id(), 0);
        if (liveOrders > Math.max(level.holders(), levelOf(capped).holders())) {
            // Redis has lost holders, and would grant their units again.
            loader.awaitLoad(capped.id());
            return false;
        }
        return level.version() == capped.version()
                && ledger.lowerQuota(
                        capped.id(), new LedgerApi.Reduction(capped.version(), capped.grantable(), level.inFlight()));
    }

    private static void checkHolders(StockLevel level, int quota) {
        if (level.holders() > quota) {
            throw new Refusal(VoucherCode.STOCK_IN_USE, "add");
        }
    }

    private StockLevel levelOf(Voucher sale) {
        return loader.levels(List.of(sale)).getFirst();
    }

    private void revise(Voucher sale) {
        if (sale.livesInRedis()) {
            store.revise(sale);
        }
    }

    /** A failure must not hide the request's own outcome. The jobs finish what is left undone. */
    private void removeCap(Voucher capped) {
        try {
            quotas.removeCap(capped);
            revise(catalog.get(capped.id()));
        } catch (RuntimeException e) {
            if (!faults.reportUnlessOutage(capped.id(), e)) {
                log.warn("The cap on sale {} is removed later: {}", capped.id(), Outages.causeOf(e));
            }
        }
    }
}
