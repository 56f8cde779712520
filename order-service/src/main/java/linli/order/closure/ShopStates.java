package linli.order.closure;

import java.util.List;
import linli.common.bulk.BulkLoaded;
import linli.common.shop.ShopState;
import linli.order.pool.ConnectionPool;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Keeps the copy of shops' statuses. It is in MySQL, so that it holds at once on every instance. */
@Service
class ShopStates {
    private final ShopStateMapper mapper;
    private final TransactionTemplate transactions;

    ShopStates(ShopStateMapper mapper, TransactionTemplate transactions) {
        this.mapper = mapper;
        this.transactions = transactions;
    }

    /** A state that is no newer than the copy changes nothing. */
    @RabbitListener(queues = ShopState.ORDER_QUEUE)
    void apply(List<ShopState> states) {
        ConnectionPool.JOBS.run(() -> states.forEach(state -> transactions.executeWithoutResult(_ -> {
            mapper.addIfAbsent(state.shopId());
            mapper.changeStatus(state);
            mapper.raiseVersion(state);
        })));
    }

    /** Loaded orders may belong to a shop that was closed before they had their terms. */
    @EventListener(BulkLoaded.class)
    void recheckClosedShops() {
        mapper.recheckAllClosed();
    }
}
