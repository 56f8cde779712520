package linli.common.shop;

import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Served by voucher-service and by order-service. */
public interface ShopStateApi {

    /** Does what a {@link ShopState} event does, and returns when the states hold for every later request. */
    @PostMapping("/internal/shop-states")
    void apply(@RequestBody List<ShopState> states);
}
