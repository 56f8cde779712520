package linli.order.redemption;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.ZonedDateTime;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Language;
import linli.common.api.Reply;
import linli.order.lifecycle.Action;
import linli.order.orders.Order;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Merchants")
class RedemptionController {
    record PresentedCode(
            @NotBlank @Size(max = 64) String redeemCode,
            @Positive @Nullable Long shopId) {}

    record Redemption(
            @NotBlank @Size(max = 64) String redeemCode,
            @Positive @Nullable Long shopId,
            @Nullable String reason) {}

    record Reversal(@Nullable String reason) {}

    record Search(
            @NotNull @Positive Long shopId,

            @Parameter(description = "An order's number, or its code") @NotBlank @Size(max = 64)
            String q) {}

    /** {@code reason} and {@code message} are the code and the text of the refusal that redeeming would get. */
    @Schema(name = "RedemptionPreview")
    record Preview(
            @JsonUnwrapped Order order,
            boolean redeemable,
            @Nullable String reason,
            @Nullable String message) {}

    private final OrderFinder finder;
    private final Redemptions redemptions;
    private final Reversals reversals;
    private final Clock clock;

    RedemptionController(OrderFinder finder, Redemptions redemptions, Reversals reversals, Clock clock) {
        this.finder = finder;
        this.redemptions = redemptions;
        this.reversals = reversals;
        this.clock = clock;
    }

    @PostMapping("/voucher-order/redeem/preview")
    @Operation(
            operationId = "previewRedemption",
            summary = "The order of a code, and whether it can be redeemed now",
            description = "For a shop's manager, cashiers and keys. It spends nothing, but a wrong code counts.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, REDEEM_CODE_NOT_FOUND, TOO_MANY_GUESSES")
    Reply<Preview> preview(Caller caller, Language language, @Valid @RequestBody PresentedCode code) {
        var presented = finder.byCode(caller, code.redeemCode(), code.shopId());
        var order = presented.order().seenBy(caller);
        return Reply.of(RedemptionRules.againstRedeeming(order, presented.shopOpen(), ZonedDateTime.now(clock))
                .map(refusal -> refusal.reply(language))
                .map(refused -> new Preview(order, false, refused.code(), refused.errorMsg()))
                .orElseGet(() -> new Preview(order, true, null, null)));
    }

    @PostMapping("/voucher-order/redeem")
    @Operation(
            summary = "Redeem an order by its code",
            description =
                    "For a shop's manager, cashiers and keys. By default `shopId` is a key's shop, or else the voucher's own.")
    @ApiDetails(
            refusals =
                    "FORBIDDEN, SHOP_NOT_FOUND, REDEEM_CODE_NOT_FOUND, SHOP_UNAVAILABLE, WRONG_STATUS, NOT_VALID_NOW, TOO_MANY_GUESSES")
    Reply<Order> redeem(Caller caller, @Valid @RequestBody Redemption redemption) {
        var action = Action.by(caller, redemption.reason());
        var presented = finder.byCode(caller, redemption.redeemCode(), redemption.shopId());
        return Reply.of(redemptions.redeem(presented, action).seenBy(caller));
    }

    @PostMapping("/voucher-order/{id}/unredeem")
    @Operation(
            summary = "Reverse a redemption, within an hour",
            description = "For the manager of the shop at which it was made, and the cashier who made it.")
    @ApiDetails(refusals = "FORBIDDEN, ORDER_NOT_FOUND, WRONG_STATUS, TOO_LATE_TO_REVERSE")
    Reply<Order> unredeem(
            Caller caller, @PathVariable long id, @Valid @RequestBody(required = false) @Nullable Reversal reversal) {
        return Reply.of(reversals
                .reverse(caller, id, reversal == null ? null : reversal.reason())
                .seenBy(caller));
    }

    @GetMapping("/voucher-order/lookup")
    @Operation(
            operationId = "lookUpOrder",
            summary = "Find one of a shop's orders by its number or code",
            description = "For the shop's manager and keys. A wrong code counts as it does in a redemption.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, ORDER_NOT_FOUND, TOO_MANY_GUESSES")
    Reply<Order> lookUp(Caller caller, @Valid Search search) {
        return Reply.of(
                finder.byNumberOrCode(caller, search.q(), search.shopId()).seenBy(caller));
    }
}
