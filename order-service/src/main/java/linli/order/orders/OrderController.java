package linli.order.orders;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import java.util.List;
import java.util.Map;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.order.OrderCode;
import linli.order.client.ShopAccess;
import linli.order.client.VoucherClient;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrderController {
    private final OrderQueries orders;
    private final OrderCounts counts;
    private final VoucherClient vouchers;
    private final ShopAccess shops;

    OrderController(OrderQueries orders, OrderCounts counts, VoucherClient vouchers, ShopAccess shops) {
        this.orders = orders;
        this.counts = counts;
        this.vouchers = vouchers;
        this.shops = shops;
    }

    /** A pending order has no row, and is found only through its voucher. */
    @GetMapping("/voucher-order/{id}")
    @Operation(
            operationId = "getOrder",
            tags = "Orders",
            summary = "An order",
            description =
                    "For its buyer, and the managers and keys of the shops that sold it and redeemed it. Only the buyer sees `redeemCode`.")
    @ApiDetails(refusals = "ORDER_NOT_FOUND")
    @Parameter(name = "voucherId", description = "A pending order is found only with this.")
    Reply<Order> get(Caller caller, @PathVariable long id, @RequestParam(required = false) @Nullable Long voucherId) {
        if (voucherId != null && !caller.isKey() && orders.find(id).isEmpty()) {
            var terms = vouchers.pending(voucherId, id, caller.id());
            if (terms != null) {
                return Reply.of(Order.pending(id, caller.id(), terms));
            }
            // It may have been judged since the first look.
        }
        return Reply.of(orders.readableBy(caller, id).seenBy(caller));
    }

    @GetMapping("/voucher-order/of/me")
    @Operation(operationId = "listMyOrders", tags = "Orders", summary = "The caller's orders, newest first")
    @ApiDetails(page = "current, before, size")
    Reply<List<Order>> ofBuyer(Caller caller, @RequestParam(required = false) @Nullable Status status, Page page) {
        return Reply.of(orders.pageOfBuyer(caller.id(), status, page));
    }

    @GetMapping("/voucher-order/of/voucher/{voucherId}")
    @Operation(operationId = "listVoucherOrders", tags = "Merchants", summary = "A voucher's orders, oldest first")
    @ApiDetails(refusals = "FORBIDDEN, VOUCHER_NOT_FOUND", page = "current, after, size")
    Reply<List<Order>> ofVoucher(Caller caller, @PathVariable long voucherId, Page page) {
        checkManager(caller, voucherId);
        return Reply.of(orders.pageOfVoucher(voucherId, page).stream()
                .map(order -> order.seenBy(caller))
                .toList());
    }

    /** How many orders have each status. A status that none has is left out. */
    @GetMapping("/voucher-order/of/voucher/{voucherId}/totals")
    @Operation(
            operationId = "countVoucherOrders",
            tags = "Merchants",
            summary = "How many of a voucher's orders have each status")
    @ApiDetails(refusals = "FORBIDDEN, VOUCHER_NOT_FOUND", reply = "Totals")
    Reply<Map<Status, Long>> totals(Caller caller, @PathVariable long voucherId) {
        checkManager(caller, voucherId);
        return Reply.of(counts.of(voucherId));
    }

    private void checkManager(Caller caller, long voucherId) {
        caller.mustBe(Role.MERCHANT);
        var terms = vouchers.terms(voucherId);
        if (terms == null) {
            throw new Refusal(OrderCode.VOUCHER_NOT_FOUND, "voucherId");
        }
        shops.checkManager(caller, terms.shopId());
    }
}
