package linli.order.life;

import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.order.book.Order;
import linli.order.book.Orders;
import linli.order.ledger.Stock;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LifeController {
    private final Orders orders;
    private final Lifecycle lifecycle;
    private final LifeMapper mapper;
    private final Stock stock;
    private final TransactionTemplate transactions;

    LifeController(
            Orders orders, Lifecycle lifecycle, LifeMapper mapper, Stock stock, TransactionTemplate transactions) {
        this.orders = orders;
        this.lifecycle = lifecycle;
        this.mapper = mapper;
        this.stock = stock;
        this.transactions = transactions;
    }

    @PostMapping("/voucher-order/{id}/cancel")
    Reply<Order> cancel(Caller caller, @PathVariable long id) {
        orders.ofBuyer(caller, id);
        var cancelled = transactions.execute(_ -> {
            lifecycle.take(Step.CANCEL, List.of(Step.CANCEL.check(orders.lock(id))), Actor.BUYER);
            return orders.get(id);
        });
        stock.hurry(cancelled);
        return Reply.of(cancelled);
    }

    @GetMapping("/voucher-order/{id}/history")
    Reply<List<LifeMapper.Event>> history(Caller caller, @PathVariable long id) {
        return Reply.of(mapper.history(orders.ofBuyerOrManager(caller, id).id()));
    }
}
