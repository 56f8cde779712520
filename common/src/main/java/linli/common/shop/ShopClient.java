package linli.common.shop;

import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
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
        managerCheck(List.of(shopId)).accept(caller, shopId);
    }

    /** The same check for any of these shops, at the cost of one call. The callers must be known to be merchants. */
    default ObjLongConsumer<Caller> managerCheck(List<Long> shopIds) {
        var owners = owners(shopIds).stream().collect(Collectors.toMap(Owner::shopId, Owner::userId));
        return (caller, shopId) -> {
            var owner = owners.get(shopId);
            if (owner == null) {
                throw new Refusal(Code.SHOP_NOT_FOUND, "shopId");
            }
            caller.mustBeOneOf(owner);
        };
    }
}
