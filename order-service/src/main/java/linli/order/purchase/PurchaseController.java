package linli.order.purchase;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Reply;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Buying")
class PurchaseController {
    private final Purchases purchases;

    PurchaseController(Purchases purchases) {
        this.purchases = purchases;
    }

    @PostMapping("/voucher-order/buy/{voucherId}")
    @Operation(summary = "Order an ordinary voucher")
    @ApiDetails(
            refusals = "VOUCHER_NOT_FOUND, FLASH_SALE_ONLY, ENDED, WITHDRAWN, SHOP_UNAVAILABLE, LIMIT_REACHED,"
                    + " TOO_MANY_UNPAID, IDEMPOTENCY_KEY_REUSED, TOO_MANY_REQUESTS",
            reply = "OrderId")
    Reply<String> buy(Caller caller, @PathVariable long voucherId) {
        return Reply.of(Long.toString(purchases.buy(caller.id(), voucherId)));
    }
}
