package linli.order.amendment;

import java.util.List;
import linli.common.sale.UnpaidOrdersWithdrawn;
import linli.common.sale.UseByExtended;
import linli.order.pool.ConnectionPool;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.stereotype.Component;

/** Stores each event in a transaction of its own, so that no two listeners can deadlock. */
@Component
class AmendmentListener {
    private final Amendments amendments;

    AmendmentListener(Amendments amendments) {
        this.amendments = amendments;
    }

    @RabbitListener(queues = UseByExtended.QUEUE)
    void onExtended(List<UseByExtended> events) {
        ConnectionPool.JOBS.run(() -> events.forEach(amendments::extend));
    }

    @RabbitListener(queues = UnpaidOrdersWithdrawn.QUEUE)
    void onWithdrawn(List<UnpaidOrdersWithdrawn> events) {
        ConnectionPool.JOBS.run(() -> events.forEach(amendments::withdraw));
    }
}
