package linli.shop.directory;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.util.function.Predicate;
import linli.common.api.Caller;
import linli.common.api.InvalidField;
import linli.common.api.Names;
import linli.common.api.Role;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /shop} and {@code PUT /shop}. {@code x} is the longitude; the limits of {@code y} are those of
 * Redis GEO.
 */
@Schema(name = "ShopFields")
record ShopForm(
        @Nullable Long id,
        @Nullable String name,
        @Nullable Long typeId,
        @Schema(nullable = true) @Size(max = 1024) @Nullable String images,
        @Schema(nullable = true) @Nullable String area,
        @Nullable String address,
        @DecimalMin("-180") @DecimalMax("180") @Nullable Double x,
        @DecimalMin("-85.05") @DecimalMax("85.05") @Nullable Double y,

        @Schema(nullable = true) @Min(0) @Max(1_000_000) @Nullable
        Integer avgPrice,

        @Min(0) @Max(1_000_000_000) @Nullable Integer sold,
        @Min(0) @Max(1_000_000_000) @Nullable Integer comments,
        @Min(0) @Max(50) @Nullable Integer score,
        @Schema(nullable = true) @Nullable String openHours,

        @Schema(nullable = true, example = "0571-8800 0000") @Nullable
        String phone) {

    ShopRow newShop(Caller owner) {
        var row = new ShopRow();
        row.ownerId = owner.id();
        row.ownerIsAdmin = owner.is(Role.ADMIN);
        row.name = checkedName();
        row.typeId = required("typeId", typeId);
        row.images = requireNonNullElse(images, "");
        row.area = checkedArea();
        row.address = checkedAddress();
        row.x = required("x", x);
        row.y = required("y", y);
        row.avgPrice = avgPrice;
        row.openHours = checkedOpenHours();
        row.phone = ShopPhone.clean(phone);
        row.sold = requireNonNullElse(counter("sold", sold, 0, owner), 0);
        row.comments = requireNonNullElse(counter("comments", comments, 0, owner), 0);
        row.score = requireNonNullElse(counter("score", score, 0, owner), 0);
        return row;
    }

    long shopId() {
        return required("id", id);
    }

    /**
     * A text that is sent back as it was read is left alone, since it may be older than the rules.
     *
     * @param clears whether a field was sent as null
     */
    ShopRow editOf(Shop shop, Caller editor, Predicate<String> clears) {
        var row = new ShopRow();
        row.id = shop.id();
        row.name = differs(name, shop.name()) ? checkedName() : null;
        row.typeId = typeId;
        if (clears.test("images") || differs(images, shop.images())) {
            row.images = requireNonNullElse(images, "");
        }
        if (clears.test("area") || differs(area, shop.area())) {
            row.area = checkedArea();
            row.clearsArea = row.area == null;
        }
        row.address = differs(address, shop.address()) ? checkedAddress() : null;
        row.x = x;
        row.y = y;
        row.avgPrice = avgPrice;
        row.clearsAvgPrice = clears.test("avgPrice");
        if (clears.test("openHours") || differs(openHours, shop.openHours())) {
            row.openHours = checkedOpenHours();
            row.clearsOpenHours = row.openHours == null;
        }
        if (clears.test("phone") || differs(phone, shop.phone())) {
            row.phone = ShopPhone.clean(phone);
            row.clearsPhone = row.phone == null;
        }
        row.sold = counter("sold", sold, shop.sold(), editor);
        row.comments = counter("comments", comments, shop.comments(), editor);
        row.score = counter("score", score, shop.score(), editor);
        return row;
    }

    private String checkedName() {
        return Names.required("name", name, 128, 255);
    }

    private @Nullable String checkedArea() {
        return Names.optional("area", area, 128, 255);
    }

    private String checkedAddress() {
        return Names.required("address", address, 255, 512);
    }

    private @Nullable String checkedOpenHours() {
        return Names.optional("openHours", openHours, 32, 63);
    }

    /** The new value, or null if it stays. Shops are ranked by these, so only an admin changes them. */
    private static @Nullable Integer counter(String field, @Nullable Integer sent, int present, Caller editor) {
        if (!differs(sent, present)) {
            return null;
        }
        if (!editor.is(Role.ADMIN)) {
            throw new InvalidField(field, "由平台维护，只有管理员可以修改", "is kept by the platform, and only an admin can set it");
        }
        return sent;
    }

    private static boolean differs(@Nullable Object sent, @Nullable Object present) {
        return sent != null && !sent.equals(present);
    }

    private static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw new InvalidField(field, "不能为空", "is required");
        }
        return value;
    }
}
