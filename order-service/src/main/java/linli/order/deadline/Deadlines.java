package linli.order.deadline;

import java.util.List;
import java.util.Map;
import linli.common.sql.Numbers;
import linli.order.book.Orders;
import linli.order.book.Status;
import linli.order.life.Actor;
import linli.order.life.Lifecycle;
import linli.order.life.Step;
import linli.order.payment.Refunds;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Closes orders that were not paid in time, and refunds those that were not used in time. */
@Component
class Deadlines {
    /** A transaction holds its sales' ledgers, so it is kept short enough for their claims not to notice. */
    private static final int ORDERS_A_TRANSACTION = 500;

    private final Orders orders;
    private final Lifecycle lifecycle;
    private final Refunds refunds;
    private final TransactionTemplate transactions;

    Deadlines(Orders orders, Lifecycle lifecycle, Refunds refunds, TransactionTemplate transactions) {
        this.orders = orders;
        this.lifecycle = lifecycle;
        this.refunds = refunds;
        this.transactions = transactions;
    }

    @Scheduled(fixedDelay = 250)
    void round() {
        Map<Status, List<Long>> due;
        do {
            due = orders.due(ORDERS_A_TRANSACTION);
            due.forEach((status, ids) -> transactions.executeWithoutResult(_ -> act(status, ids)));
        } while (due.values().stream().mapToInt(List::size).sum() == ORDERS_A_TRANSACTION);
    }

    /** An order's deadline in one status never moves, so one that has kept its status is still due. */
    private void act(Status status, List<Long> ids) {
        var due = orders.lockAll(Numbers.of(ids)).stream()
                .filter(order -> order.status() == status)
                .toList();
        if (status == Status.UNPAID) {
            lifecycle.take(Step.EXPIRE, due, Actor.LINLI);
        } else {
            refunds.refund(due, Actor.LINLI);
        }
    }
}
