package linli.order.deadline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import linli.common.sql.SqlIdList;
import linli.order.amendment.Amendments;
import linli.order.closure.Closures;
import linli.order.lifecycle.Actor;
import linli.order.lifecycle.Lifecycle;
import linli.order.lifecycle.Step;
import linli.order.orders.Obstacle;
import linli.order.orders.Order;
import linli.order.orders.Orders;
import linli.order.orders.Status;
import linli.order.payment.Refunds;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Does to orders whatever their deadlines, their shops' closures and their vouchers' amendments call for. It decides
 * under the orders' locks, so it is safe for any order, at any time, and on several instances at once.
 */
@Service
class DueSteps {
    /** A transaction holds its sales' ledgers, so it is kept short enough for their claims not to notice. */
    static final int ORDERS_A_TRANSACTION = 500;

    private final Orders orders;
    private final DueMapper mapper;
    private final Amendments amendments;
    private final Closures closures;
    private final Lifecycle lifecycle;
    private final Refunds refunds;
    private final TransactionTemplate transactions;

    DueSteps(
            Orders orders,
            DueMapper mapper,
            Amendments amendments,
            Closures closures,
            Lifecycle lifecycle,
            Refunds refunds,
            TransactionTemplate transactions) {
        this.orders = orders;
        this.mapper = mapper;
        this.amendments = amendments;
        this.closures = closures;
        this.lifecycle = lifecycle;
        this.refunds = refunds;
        this.transactions = transactions;
    }

    /** Each kind of step has its own transaction, since two in one would take locks out of order. */
    void take(List<Long> orderIds) {
        var left = orderIds;
        while (!left.isEmpty()) {
            var ids = SqlIdList.of(left);
            left = transactions.execute(_ -> takeOneKind(ids));
        }
    }

    /** Returns the orders that need another kind of step. */
    private List<Long> takeOneKind(SqlIdList ids) {
        var locked = orders.lockAll(ids);
        if (amendments.applyExtensions(locked)) {
            locked = orders.findAll(ids);
        }
        var unhonoured = closures.unhonouredAmong(locked);
        var overdue = mapper.pastDeadline(ids);

        var byStep = new TreeMap<Step, List<Order>>();
        var settled = new ArrayList<Order>();
        for (var order : locked) {
            stepFor(order, unhonoured.containsKey(order.id()), overdue.contains(order.id()))
                    .map(step -> byStep.computeIfAbsent(step, _ -> new ArrayList<>()))
                    .orElse(settled)
                    .add(order);
        }
        if (!settled.isEmpty()) {
            mapper.leaveUntilDeadline(SqlIdList.of(settled, Order::id));
        }
        var first = byStep.pollFirstEntry();
        if (first != null) {
            take(first.getKey(), first.getValue(), unhonoured);
        }
        return byStep.values().stream().flatMap(List::stream).map(Order::id).toList();
    }

    /** What the shop has done comes before the deadline, so that the history names it. */
    private static Optional<Step> stepFor(Order order, boolean unhonoured, boolean overdue) {
        if (order.status() == Status.UNPAID) {
            return order.obstacle() == Obstacle.SHOP_CLOSED || order.obstacle() == Obstacle.WITHDRAWN
                    ? Optional.of(Step.cancellationFor(order.obstacle()))
                    : Optional.of(Step.EXPIRE).filter(_ -> overdue);
        }
        return unhonoured
                ? Optional.of(Step.REFUND_CLOSED)
                : Optional.of(Step.BEGIN_REFUND).filter(_ -> overdue);
    }

    private void take(Step step, List<Order> due, Map<Long, Long> unhonoured) {
        switch (step) {
            case BEGIN_REFUND -> refunds.refund(step, due, Actor.LINLI);
            case REFUND_CLOSED -> {
                refunds.refund(step, due, Actor.LINLI);
                closures.countRefunded(due, unhonoured);
            }
            case CANCEL_CLOSED -> {
                lifecycle.take(step, due, Actor.LINLI);
                closures.countCancelled(due);
            }
            default -> lifecycle.take(step, due, Actor.LINLI);
        }
    }
}
