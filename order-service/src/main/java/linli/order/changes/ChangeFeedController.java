package linli.order.changes;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import java.util.Objects;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.InvalidField;
import linli.common.api.Reply;
import linli.order.client.ShopAccess;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Merchants")
class ChangeFeedController {
    private static final int USUAL_PAGE = 100;

    record Query(
            @Parameter(description = "A key may leave it out") @Positive @Nullable
            Long shopId,

            @Parameter(description = "The `next` of the page before", schema = @Schema(type = "string"))
            @Min(0)
            @Nullable
            Long after,

            @Parameter(description = "Changes a page; 100 by default") @Min(1) @Max(ChangeFeed.LARGEST_PAGE) @Nullable
            Integer size) {}

    private final ChangeFeed feed;
    private final ShopAccess shops;

    ChangeFeedController(ChangeFeed feed, ShopAccess shops) {
        this.feed = feed;
        this.shops = shops;
    }

    @GetMapping("/voucher-order/changes")
    @Operation(
            operationId = "listOrderChanges",
            summary = "Every change of a shop's orders, oldest first",
            description =
                    "For the shop's manager and keys. Changes are kept for 30 days. The orders come without their `rules` and `shopIds`.")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND, CURSOR_EXPIRED")
    Reply<ChangeFeed.Changes> list(Caller caller, @Valid Query query) {
        if (query.shopId() == null && !caller.isKey()) {
            throw new InvalidField("shopId", "不能为空", "must be given");
        }
        long shopId = Objects.requireNonNullElseGet(query.shopId(), caller::shopId);
        shops.checkManagerOrKey(caller, shopId);
        return Reply.of(feed.read(shopId, query.after(), Objects.requireNonNullElse(query.size(), USUAL_PAGE)));
    }
}
