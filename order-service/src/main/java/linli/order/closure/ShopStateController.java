package linli.order.closure;

import java.util.List;
import linli.common.shop.ShopClosureApi;
import linli.common.shop.ShopState;
import linli.common.shop.ShopStateApi;
import org.springframework.web.bind.annotation.RestController;

/** What shop-service calls when a shop's status changes. */
@RestController
class ShopStateController implements ShopStateApi, ShopClosureApi {
    private final ShopStates states;
    private final Closures closures;

    ShopStateController(ShopStates states, Closures closures) {
        this.states = states;
        this.closures = closures;
    }

    @Override
    public void apply(List<ShopState> changed) {
        states.apply(changed);
    }

    @Override
    public Preview preview(long shopId) {
        return closures.preview(shopId);
    }
}
