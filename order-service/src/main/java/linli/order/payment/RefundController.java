package linli.order.payment;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.order.lifecycle.Action;
import linli.order.orders.Order;
import linli.order.orders.OrderQueries;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class RefundController {
    record Refund(@Nullable String reason) {}

    private final OrderQueries orders;
    private final Refunds refunds;

    RefundController(OrderQueries orders, Refunds refunds) {
        this.orders = orders;
        this.refunds = refunds;
    }

    @PostMapping("/voucher-order/{id}/refund")
    @Operation(
            summary = "Refund a paid order",
            description = "For its buyer or merchant. The money goes back the way it came.")
    @ApiDetails(refusals = "ORDER_NOT_FOUND, WRONG_STATUS, PAID_BEFORE_IMPORT")
    Reply<Order> refund(Caller caller, @PathVariable long id, @RequestBody(required = false) @Nullable Refund refund) {
        var action = Action.by(caller, refund == null ? null : refund.reason());
        return Reply.of(
                refunds.request(orders.ofBuyerOrManager(caller, id), action).seenBy(caller));
    }
}
