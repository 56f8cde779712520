package linli.order.orders;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The part of an {@link Order} that changes. All that concerns a redemption is null unless the order is redeemed. */
public record OrderState(
        Status status,
        @Nullable Instant useBy,
        @Nullable Instant redeemTime,
        @Nullable Long redeemedShopId,
        @Nullable Long redeemedBy,
        @Nullable Long redeemedByKey) {

    public static OrderState unredeemed(Status status, @Nullable Instant useBy) {
        return new OrderState(status, useBy, null, null, null, null);
    }

    OrderState withUseBy(@Nullable Instant later) {
        return new OrderState(status, later, redeemTime, redeemedShopId, redeemedBy, redeemedByKey);
    }
}
