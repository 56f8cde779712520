package linli.shop.state;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import java.util.List;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Reasons;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.shop.ShopCode;
import linli.shop.UserClient;
import linli.shop.directory.Shops;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Admins")
class OwnerController {
    private static final Logger log = LoggerFactory.getLogger(OwnerController.class);

    /** The phone is masked, and an account may have none. */
    @Schema(name = "ShopOwner")
    record Owner(long userId, String nickName, @Nullable String phone) {}

    @Schema(name = "OwnerChange")
    record NewOwner(
            @NotNull @Positive Long userId, @Nullable String reason) {}

    private final Shops shops;
    private final ShopStates states;
    private final StateDelivery delivery;
    private final UserClient users;

    OwnerController(Shops shops, ShopStates states, StateDelivery delivery, UserClient users) {
        this.shops = shops;
        this.states = states;
        this.delivery = delivery;
        this.users = users;
    }

    @GetMapping("/shop/{id}/owner")
    @Operation(operationId = "getShopOwner", summary = "Who owns a shop")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, USER_NOT_FOUND")
    Reply<Owner> owner(Caller caller, @PathVariable long id) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(users.contacts(List.of(shops.checkAccess(caller, id).ownerId())).stream()
                .map(user -> new Owner(user.id(), user.nickName(), user.phone()))
                .findAny()
                .orElseThrow(() -> new Refusal(ShopCode.USER_NOT_FOUND)));
    }

    @PutMapping("/shop/{id}/owner")
    @Operation(
            operationId = "setShopOwner",
            summary = "Hand a shop to a user",
            description = "The shop keeps its status, and loses its cashiers and keys.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, USER_NOT_FOUND")
    Reply<Void> assign(Caller caller, @PathVariable long id, @Valid @RequestBody NewOwner owner) {
        caller.mustBe(Role.ADMIN);
        shops.checkAccess(caller, id);
        var reason = Reasons.optional(owner.reason());
        if (users.existing(List.of(owner.userId())).isEmpty()) {
            throw new Refusal(ShopCode.USER_NOT_FOUND, "userId");
        }
        var state = states.setOwner(id, owner.userId());
        log.info("User {} handed shop {} to user {}; reason: {}", caller.id(), id, owner.userId(), reason);
        delivery.deliver(state);
        return Reply.done();
    }
}
