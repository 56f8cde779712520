package linli.shop.directory;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import linli.common.shop.ShopStatus;
import org.jspecify.annotations.Nullable;

/** What clients see. {@code x} is the longitude, {@code avgPrice} is in yuan, and {@code score} is stars times ten. */
public record Shop(
        long id,
        String name,
        long typeId,
        String images,
        @Nullable String area,
        String address,
        double x,
        double y,
        @Nullable Integer avgPrice,
        int sold,
        int comments,
        int score,
        @Nullable String openHours,
        @Nullable String phone,
        ShopStatus status,
        Instant createTime,
        Instant updateTime) {

    public Shop {
        // A copy in Redis may have no status.
        status = requireNonNullElse(status, ShopStatus.OPEN);
    }
}
