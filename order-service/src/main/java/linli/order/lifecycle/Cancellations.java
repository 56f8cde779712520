package linli.order.lifecycle;

import java.time.Clock;
import linli.common.api.Caller;
import linli.order.ledger.SaleStock;
import linli.order.orders.Order;
import linli.order.orders.OrderQueries;
import linli.order.orders.Orders;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Service
class Cancellations {
    private final OrderQueries queries;
    private final SaleStock stock;
    private final StepBatcher batcher;

    Cancellations(
            OrderQueries queries,
            Orders orders,
            Lifecycle lifecycle,
            SaleStock stock,
            TransactionTemplate transactions,
            Clock clock) {
        this.queries = queries;
        this.stock = stock;
        this.batcher = new StepBatcher(
                Step.CANCEL,
                (unpaid, actor) -> lifecycle.take(Step.CANCEL, unpaid, actor),
                orders,
                transactions,
                clock);
    }

    /** Returns the cancelled order, or refuses. */
    Order cancel(Caller buyer, long orderId) {
        var cancelled = batcher.take(queries.ofBuyer(buyer, orderId), Action.by(buyer, null));
        stock.releaseInRedis(cancelled);
        return cancelled;
    }
}
