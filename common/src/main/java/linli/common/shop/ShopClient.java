package linli.common.shop;

import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import org.springframework.cloud.openfeign.FeignClient;

@FeignClient("shop-service")
public interface ShopClient extends ShopApi {

    /** Refuses unless the shop exists and the caller is its merchant or an admin. */
    default void checkManager(Caller caller, long shopId) {
        caller.mustBe(Role.MERCHANT);
        var owners = owners(List.of(shopId));
        if (owners.isEmpty()) {
            throw new Refusal(Code.SHOP_NOT_FOUND, "shopId");
        }
        caller.mustBeOneOf(owners.getFirst().userId());
    }
}
