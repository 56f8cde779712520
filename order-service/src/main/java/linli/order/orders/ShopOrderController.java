package linli.order.orders;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.DateRange;
import linli.common.api.Reply;
import linli.order.client.ShopAccess;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Merchants")
class ShopOrderController {
    /** {@code before} is the last id of the page before, so that new orders never shift a long export. */
    record Filter(
            @Nullable String from,
            @Nullable String to,
            @Nullable Long voucherId,
            @Nullable Status status,

            @Parameter(description = "The last id of the page before", schema = @Schema(type = "string")) @Nullable
            Long before,

            @Parameter(description = "Items a page; ten by default") @Min(1) @Max(1000) @Nullable
            Integer size) {}

    private final Orders orders;
    private final ShopOrders shopOrders;
    private final ShopAccess shops;
    private final Clock clock;

    ShopOrderController(Orders orders, ShopOrders shopOrders, ShopAccess shops, Clock clock) {
        this.orders = orders;
        this.shopOrders = shopOrders;
        this.shops = shops;
        this.clock = clock;
    }

    /** The orders come without their rules and shops, which would make a page of 1,000 several megabytes. */
    @GetMapping("/voucher-order/of/shop/{shopId}")
    @Operation(
            operationId = "listShopOrders",
            summary = "A shop's orders, newest first",
            description = "Those that it sold or redeemed, without their `rules` and `shopIds`.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND")
    Reply<List<Order>> list(Caller caller, @PathVariable long shopId, @Valid Filter filter) {
        shops.checkManagerOrKey(caller, shopId);
        var range = DateRange.parse(filter.from(), filter.to(), clock);
        var from = startOf(range.first());
        var before = new OrderSortKey(startOf(range.last().plusDays(1)), 0);
        if (filter.before() != null) {
            var cursor = OrderSortKey.ofCursor(
                    "before",
                    orders.find(filter.before()).filter(it -> it.shopId() == shopId || it.canBeRedeemedAt(shopId)));
            before = Collections.min(List.of(before, cursor));
        }
        var statuses = Status.matching(filter.status(), Status.SHOWN_TO_MERCHANTS);
        return Reply.of(shopOrders
                .newest(
                        shopId,
                        filter.voucherId(),
                        statuses,
                        from,
                        before,
                        Objects.requireNonNullElse(filter.size(), 10))
                .stream()
                .map(order -> order.seenBy(caller))
                .toList());
    }

    private Instant startOf(LocalDate day) {
        return day.atStartOfDay(clock.getZone()).toInstant();
    }
}
