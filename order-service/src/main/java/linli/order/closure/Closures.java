package linli.order.closure;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.batch.Batching;
import linli.common.shop.ShopClosureApi.Preview;
import linli.common.sql.SqlIdList;
import linli.order.closure.ClosureMapper.Outstanding;
import linli.order.closure.ClosureMapper.Unhonoured;
import linli.order.orders.Order;
import linli.order.recheck.Rechecks;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Says which orders a shop's closure ends, by the {@link ClosureRule}, and counts those that it has ended. */
@Service
public class Closures {
    private static final int SHOPS_A_ROUND = 100;

    private final ClosureMapper mapper;
    private final ShopStateMapper shops;
    private final Rechecks rechecks;

    /** It reads each of a shop's unpaid and paid orders, so all who ask take turns on one connection. */
    private final Function<Long, Outstanding> outstanding;

    Closures(ClosureMapper mapper, ShopStateMapper shops, Rechecks rechecks) {
        this.mapper = mapper;
        this.shops = shops;
        this.rechecks = rechecks;
        this.outstanding = Batching.ofQueries(mapper::outstanding);
    }

    /** Has the vouchers of newly closed shops rechecked. Coming after the closure's commit, it can miss none. */
    public void requestRechecks() {
        for (var shop : shops.toRecheck(SHOPS_A_ROUND)) {
            rechecks.request(mapper.ownVouchers(shop.shopId()));
            rechecks.request(mapper.unhonouredVouchers(shop.shopId()));
            shops.markRecheckRequested(shop);
        }
    }

    /** For each of these orders that a closure refunds, its id and the shop whose closure that is. */
    public Map<Long, Long> unhonouredAmong(List<Order> orders) {
        return mapper.unhonouredAmong(SqlIdList.of(orders, Order::id)).stream()
                .collect(Collectors.toMap(Unhonoured::orderId, Unhonoured::closedShopId));
    }

    /** Only the orders of closed shops count. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void countCancelled(List<Order> orders) {
        orders.stream()
                .collect(Collectors.groupingBy(Order::shopId, TreeMap::new, Collectors.counting()))
                .forEach(shops::countCancelled);
    }

    /** {@code closedShops} is the answer of {@link #unhonouredAmong}. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void countRefunded(List<Order> orders, Map<Long, Long> closedShops) {
        orders.stream()
                .collect(Collectors.groupingBy(
                        order -> Objects.requireNonNull(closedShops.get(order.id())),
                        TreeMap::new,
                        Collectors.summarizingLong(Order::payValue)))
                .forEach((shopId, sum) -> shops.countRefunded(shopId, sum.getCount(), sum.getSum()));
    }

    Preview preview(long shopId) {
        return previewOf(outstanding.apply(shopId));
    }

    ClosureProgress progress(long shopId) {
        if (shops.findClosed(shopId).isEmpty()) {
            return ClosureProgress.NOT_CLOSED;
        }
        var left = outstanding.apply(shopId);
        var status = left.unpaid() + left.unredeemed() == 0
                ? ClosureProgress.Status.FINISHED
                : ClosureProgress.Status.RUNNING;
        // Read again, so that a finished closure shows all that it has done.
        return shops.findClosed(shopId)
                .map(done -> new ClosureProgress(
                        status,
                        done.cancelled(),
                        done.refunded(),
                        done.amount(),
                        previewOf(left),
                        left.paidBeforeImport()))
                .orElse(ClosureProgress.NOT_CLOSED);
    }

    private static Preview previewOf(Outstanding orders) {
        return new Preview(orders.unpaid(), orders.unredeemed(), orders.amount());
    }
}
