package linli.shop.directory;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import linli.common.api.Caller;
import linli.common.api.InvalidField;
import linli.common.api.Role;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /shop} and {@code PUT /shop}. {@code x} is the longitude; the limits of {@code y} are those of
 * Redis GEO.
 */
record ShopForm(
        @Nullable Long id,
        @Size(max = 128) @Nullable String name,
        @Nullable Long typeId,
        @Size(max = 1024) @Nullable String images,
        @Size(max = 128) @Nullable String area,
        @Size(max = 255) @Nullable String address,
        @DecimalMin("-180") @DecimalMax("180") @Nullable Double x,
        @DecimalMin("-85.05") @DecimalMax("85.05") @Nullable Double y,
        @Min(0) @Max(1_000_000) @Nullable Integer avgPrice,
        @Min(0) @Max(1_000_000_000) @Nullable Integer sold,
        @Min(0) @Max(1_000_000_000) @Nullable Integer comments,
        @Min(0) @Max(50) @Nullable Integer score,
        @Size(max = 32) @Nullable String openHours) {

    ShopRow newShop(long ownerId) {
        required("name", name);
        required("typeId", typeId);
        required("address", address);
        required("x", x);
        required("y", y);
        var row = editableFields();
        row.ownerId = ownerId;
        row.images = requireNonNullElse(images, "");
        row.sold = requireNonNullElse(sold, 0);
        row.comments = requireNonNullElse(comments, 0);
        row.score = requireNonNullElse(score, 0);
        return row;
    }

    long shopId() {
        return required("id", id);
    }

    /** A counter may be sent back as it was read. Only an admin changes the score. */
    ShopRow editOf(Shop shop, Caller editor) {
        unchanged("sold", sold, shop.sold());
        unchanged("comments", comments, shop.comments());
        var row = editableFields();
        row.id = shop.id();
        if (editor.is(Role.ADMIN)) {
            row.score = score;
        } else {
            unchanged("score", score, shop.score());
        }
        return row;
    }

    private ShopRow editableFields() {
        var row = new ShopRow();
        row.name = notBlank("name", name);
        row.typeId = typeId;
        row.images = images;
        row.area = area;
        row.address = notBlank("address", address);
        row.x = x;
        row.y = y;
        row.avgPrice = avgPrice;
        row.openHours = openHours;
        return row;
    }

    private static @Nullable String notBlank(String field, @Nullable String text) {
        return text == null ? null : required(field, text.isBlank() ? null : text.strip());
    }

    private static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw new InvalidField(field, "不能为空", "is required");
        }
        return value;
    }

    private static void unchanged(String field, @Nullable Integer sent, int current) {
        if (sent != null && sent != current) {
            throw new InvalidField(field, "由平台维护，不能修改", "is kept by the platform and cannot be changed");
        }
    }
}
