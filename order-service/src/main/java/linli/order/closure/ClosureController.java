package linli.order.closure;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.order.client.ShopAccess;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Merchants")
class ClosureController {
    private final Closures closures;
    private final ShopAccess shops;

    ClosureController(Closures closures, ShopAccess shops) {
        this.closures = closures;
        this.shops = shops;
    }

    @GetMapping("/shop/{id}/closure")
    @Operation(operationId = "getShopClosure", summary = "How far a closed shop's cancellations and refunds have come")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND")
    Reply<ClosureProgress> progress(Caller caller, @PathVariable long id) {
        shops.checkManager(caller, id);
        return Reply.of(closures.progress(id));
    }
}
