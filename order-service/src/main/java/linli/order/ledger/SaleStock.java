package linli.order.ledger;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import linli.common.batch.GroupCommit;
import linli.common.broker.Outbox;
import linli.common.cluster.ThrottledLog;
import linli.common.sale.Claim;
import linli.common.sale.Released;
import linli.common.sql.SqlIdList;
import linli.order.client.VoucherClient;
import linli.order.orders.BarringRule;
import linli.order.orders.Order;
import linli.order.orders.Status;
import linli.order.pool.ConnectionPool;
import org.springframework.stereotype.Service;

/** Gives the units of cancelled and refunded orders back: to the ledger in the order's own transaction, and to Redis after it. */
@Service
public class SaleStock {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

    private final GroupCommit<Order, Order> redisReleases =
            new GroupCommit<>(new GroupCommit.Limits(256, 4096, LONGEST_WAIT), this::releaseAllInRedis);
    private final ThrottledLog log = new ThrottledLog(SaleStock.class);
    private final LedgerMapper ledger;
    private final Outbox outbox;
    private final VoucherClient vouchers;
    private final Clock clock;

    SaleStock(LedgerMapper ledger, Outbox outbox, VoucherClient vouchers, Clock clock) {
        this.ledger = ledger;
        this.outbox = outbox;
        this.vouchers = vouchers;
        this.clock = clock;
    }

    /**
     * In the transaction that ends the orders, and before it does: the judge of claims locks the ledger first too.
     * Those that are unpaid count against their buyers, as {@link BarringRule} says, unless the shop kept them from paying.
     */
    public void release(List<Order> orders) {
        var now = clock.instant();
        bySale(orders).forEach((voucherId, ofSale) -> {
            ledger.giveBack(voucherId, ofSale.size());
            var unpaid = ofSale.stream()
                    .filter(order -> order.status() == Status.UNPAID && order.obstacle() == null)
                    .toList();
            if (!unpaid.isEmpty()) {
                ledger.countGivenUp(voucherId, SqlIdList.rows(unpaid, order ->
                        new long[] {order.userId(), BarringRule.weightOf(order, now)}));
            }
            outbox.publish(Released.QUEUE, released(voucherId, claimsOf(ofSale)));
        });
    }

    /**
     * Called after the commit, so that a buyer who is waiting for the answer can buy again at once. If this fails, the
     * same event reaches voucher-service through the outbox.
     */
    public void releaseInRedis(Order order) {
        if (!order.flash()) {
            return;
        }
        try {
            redisReleases
                    .submit(order)
                    .orTimeout(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            log.warn("The release of order {} is left to the outbox: {}", order.id(), e.getMessage());
        }
    }

    List<Released> released(long voucherId, List<Claim> claims) {
        var barred = Set.copyOf(
                ledger.barredAmong(voucherId, SqlIdList.of(claims, Claim::buyer), BarringRule.ORDERS_TO_BAR));
        return claims.stream()
                .map(claim -> new Released(voucherId, claim, barred.contains(claim.buyer())))
                .toList();
    }

    private List<Order> releaseAllInRedis(List<Order> orders) {
        vouchers.release(ConnectionPool.JOBS.call(() -> bySale(orders).entrySet().stream()
                .flatMap(sale -> released(sale.getKey(), claimsOf(sale.getValue())).stream())
                .toList()));
        return orders;
    }

    /** In the order in which ledgers are locked. */
    private static Map<Long, List<Order>> bySale(List<Order> orders) {
        return orders.stream()
                .filter(Order::flash)
                .collect(Collectors.groupingBy(Order::voucherId, TreeMap::new, Collectors.toList()));
    }

    private static List<Claim> claimsOf(List<Order> orders) {
        return orders.stream().map(Order::claim).toList();
    }
}
