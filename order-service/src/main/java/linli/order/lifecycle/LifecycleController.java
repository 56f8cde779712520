package linli.order.lifecycle;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.order.orders.Order;
import linli.order.orders.OrderQueries;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class LifecycleController {
    private final Cancellations cancellations;
    private final OrderQueries orders;
    private final LifecycleMapper mapper;

    LifecycleController(Cancellations cancellations, OrderQueries orders, LifecycleMapper mapper) {
        this.cancellations = cancellations;
        this.orders = orders;
        this.mapper = mapper;
    }

    @PostMapping("/voucher-order/{id}/cancel")
    @Operation(summary = "Cancel an unpaid order")
    @ApiDetails(refusals = "ORDER_NOT_FOUND, WRONG_STATUS")
    Reply<Order> cancel(Caller caller, @PathVariable long id) {
        return Reply.of(cancellations.cancel(caller, id));
    }

    @GetMapping("/voucher-order/{id}/history")
    @Operation(
            operationId = "getOrderHistory",
            summary = "An order's steps",
            description = "The buyer is not shown a step's `reason`.")
    @ApiDetails(refusals = "ORDER_NOT_FOUND", reply = "History")
    Reply<List<LifecycleMapper.Event>> history(Caller caller, @PathVariable long id) {
        var order = orders.readableBy(caller, id);
        return Reply.of(mapper.history(order.id(), order.userId() != caller.id()));
    }
}
