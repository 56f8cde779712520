package linli.shop.state;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Optional;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Language;
import linli.common.api.Reasons;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.api.Role;
import linli.common.batch.KeyedLock;
import linli.common.cluster.Outages;
import linli.common.shop.ShopClosureApi.Preview;
import linli.common.shop.ShopStatus;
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
@Tag(name = "Merchants")
class StatusController {
    private static final Logger log = LoggerFactory.getLogger(StatusController.class);

    @Schema(name = "ShopStatusChange")
    record Change(
            @NotNull ShopStatus status,
            @Nullable String reason,
            @Nullable Boolean dryRun) {}

    /** A preview can read very many orders, so a caller gets one at a time. */
    private final KeyedLock<Long> previews = new KeyedLock<>();

    private final Shops shops;
    private final ShopStates states;
    private final StateDelivery delivery;
    private final OrderClient orders;
    private final UserClient users;

    StatusController(Shops shops, ShopStates states, StateDelivery delivery, OrderClient orders, UserClient users) {
        this.shops = shops;
        this.states = states;
        this.delivery = delivery;
        this.orders = orders;
        this.users = users;
    }

    @GetMapping("/shop/{id}/status")
    @Operation(operationId = "getShopStatus", summary = "A shop's status, with its reason")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND")
    Reply<StatusDetails> status(Caller caller, @PathVariable long id, Language language) {
        shops.checkAccess(caller, id);
        return Reply.of(states.details(id).in(language));
    }

    @PutMapping("/shop/{id}/status")
    @Operation(
            operationId = "setShopStatus",
            summary = "Suspend, close or reopen a shop",
            description = "An admin sets any status, and the owner may close. Suspending and closing need a `reason`."
                    + " The answer counts the orders that closing cancels and refunds. `dryRun` changes nothing.")
    @ApiDetails(
            refusals = "FORBIDDEN, SHOP_NOT_FOUND, OWNER_NOT_MERCHANT",
            optionalData = true,
            reply = "MaybeClosurePreview")
    Reply<Preview> change(Caller caller, @PathVariable long id, @Valid @RequestBody Change change) {
        var status = change.status();
        caller.mustBe(status == ShopStatus.CLOSED ? Role.MERCHANT : Role.ADMIN);
        long ownerId = shops.checkAccess(caller, id).ownerId();
        boolean dryRun = Boolean.TRUE.equals(change.dryRun());
        var reason = dryRun || status == ShopStatus.OPEN
                ? Reasons.optional(change.reason())
                : Reasons.required(change.reason());
        if (status == ShopStatus.OPEN && users.merchants(List.of(ownerId)).isEmpty()) {
            throw new Refusal(ShopCode.OWNER_NOT_MERCHANT);
        }
        if (dryRun) {
            return Reply.of(preview(caller, id));
        }
        // First, because closing starts on the orders at once.
        var preview = tryToPreview(caller, id);
        var state = states.setStatus(caller, id, status, reason);
        log.info("User {} set shop {} to {}; reason: {}", caller.id(), id, status, reason);
        delivery.deliver(state);
        return preview.map(Reply::of).orElseGet(Reply::done);
    }

    private Preview preview(Caller caller, long shopId) {
        return previews.call(caller.id(), () -> orders.preview(shopId));
    }

    /** A shop can be stopped even when its orders cannot be counted. */
    private Optional<Preview> tryToPreview(Caller caller, long shopId) {
        try {
            return Optional.of(preview(caller, shopId));
        } catch (RuntimeException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            log.warn("The orders of shop {} could not be counted: {}", shopId, Outages.causeOf(e));
            return Optional.empty();
        }
    }
}
