package linli.common.shop;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Served by shop-service. */
public interface ShopApi {

    record Owner(long shopId, long userId) {}

    /** Unknown shops are left out. */
    @GetMapping("/internal/shops/owners")
    List<Owner> owners(@RequestParam("ids") List<Long> shopIds);
}
