package linli.order.lifecycle;

import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.broker.Outbox;
import linli.common.shop.ShopSales;
import linli.common.sql.SqlIdList;
import linli.order.ledger.SaleStock;
import linli.order.orders.BranchRedemptions;
import linli.order.orders.Order;
import linli.order.orders.OrderChanges;
import linli.order.orders.OrderCounts;
import linli.order.orders.OrderState;
import linli.order.statement.Statements;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Takes a step with many orders at once, with all that follows from it but the money. */
@Service
public class Lifecycle {

    private record NewCode(long orderId, String code) {}

    private record OrderAction(long orderId, Action action) {}

    private final LifecycleMapper mapper;
    private final SaleStock stock;
    private final Statements statements;
    private final OrderCounts counts;
    private final OrderChanges changes;
    private final BranchRedemptions branches;
    private final Outbox outbox;
    private final JsonMapper json;
    private final Clock clock;

    Lifecycle(
            LifecycleMapper mapper,
            SaleStock stock,
            Statements statements,
            OrderCounts counts,
            OrderChanges changes,
            BranchRedemptions branches,
            Outbox outbox,
            JsonMapper json,
            Clock clock) {
        this.mapper = mapper;
        this.stock = stock;
        this.statements = statements;
        this.counts = counts;
        this.changes = changes;
        this.branches = branches;
        this.outbox = outbox;
        this.json = json;
        this.clock = clock;
    }

    /** The caller has locked the orders and seen that the step suits them. If it does not, nothing commits. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void take(Step step, List<Order> orders, Actor actor) {
        if (orders.isEmpty()) {
            return;
        }
        if (step.endsTheOrder()) {
            stock.release(orders);
        }
        var now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        var ids = SqlIdList.of(orders, Order::id);
        var actions = json.writeValueAsString(orders.stream()
                .map(order -> new OrderAction(order.id(), actor.actionOn(order)))
                .toList());
        int moved = step == Step.REDEEM
                ? mapper.redeem(actions, now)
                : mapper.move(ids, step.from(), step.to(), step.payType());
        if (moved != orders.size()) {
            throw new IllegalStateException(step + " does not suit all of the orders " + ids);
        }
        mapper.record(actions, step);
        Function<Order, OrderState> after = order -> step.stateAfter(order, actor.actionOn(order), now);
        changes.changed(step.name(), orders, after);
        if (step.payType() != null) {
            issueCodes(orders.stream().map(Order::id).toList());
            countSales(orders, 1);
        } else if (step == Step.FINISH_REFUND) {
            countSales(orders, -1);
        }
        switch (step) {
            case PAY_BY_WALLET, PAY_BY_ALIPAY -> statements.count(Statements.Kind.PAID, orders);
            case FINISH_REFUND -> statements.count(Statements.Kind.REFUNDED, orders);
            case REDEEM -> {
                var redeemed = orders.stream()
                        .map(order -> order.asOf(after.apply(order)))
                        .toList();
                branches.add(redeemed);
                statements.countRedemptions(redeemed, 1);
            }
            case UNREDEEM -> {
                branches.remove(orders);
                statements.countRedemptions(orders, -1);
            }
            case CANCEL, EXPIRE, CANCEL_CLOSED, CANCEL_WITHDRAWN, CANCEL_SUSPENDED, BEGIN_REFUND, REFUND_CLOSED -> {}
        }
        counts.moved(orders, step.from(), step.to(), step.countSlot());
    }

    /** Empty if the order has taken no step, or if Linli itself took the latest. */
    public Optional<Action> latestAction(long orderId) {
        return mapper.latestAction(orderId);
    }

    void issueCodes(List<Long> orderIds) {
        mapper.insertCodes(json.writeValueAsString(
                orderIds.stream().map(id -> new NewCode(id, RedeemCodes.next())).toList()));
    }

    private void countSales(List<Order> orders, int each) {
        var byShop = orders.stream().collect(Collectors.toMap(Order::shopId, _ -> each, Integer::sum, TreeMap::new));
        byShop.forEach(mapper::countSales);
        outbox.publish(ShopSales.QUEUE, mapper.salesOf(SqlIdList.of(byShop.keySet())));
    }
}
