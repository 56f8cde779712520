package linli.shop.directory;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /shop}. {@code x} is the longitude; the limits of {@code y} are those of Redis GEO. */
record NewShop(
        @NotBlank @Size(max = 128) String name,
        @NotNull Long typeId,
        @Size(max = 1024) @Nullable String images,
        @Size(max = 128) @Nullable String area,
        @NotBlank @Size(max = 255) String address,
        @NotNull @DecimalMin("-180") @DecimalMax("180") Double x,
        @NotNull @DecimalMin("-85.05") @DecimalMax("85.05") Double y,
        @Min(0) @Max(1_000_000) @Nullable Integer avgPrice,
        @Min(0) @Max(1_000_000_000) @Nullable Integer sold,
        @Min(0) @Max(1_000_000_000) @Nullable Integer comments,
        @Min(0) @Max(50) @Nullable Integer score,
        @Size(max = 32) @Nullable String openHours) {

    Shop ownedBy(long ownerId) {
        var shop = new Shop();
        shop.ownerId = ownerId;
        shop.name = name.strip();
        shop.typeId = typeId;
        shop.images = requireNonNullElse(images, "");
        shop.area = area;
        shop.address = address.strip();
        shop.x = x;
        shop.y = y;
        shop.avgPrice = avgPrice;
        shop.sold = requireNonNullElse(sold, 0);
        shop.comments = requireNonNullElse(comments, 0);
        shop.score = requireNonNullElse(score, 0);
        shop.openHours = openHours;
        return shop;
    }
}
