package linli.voucher.catalog;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.groups.Default;
import java.time.Instant;
import java.util.List;
import linli.common.api.InvalidField;
import org.jspecify.annotations.Nullable;

/**
 * The body of the calls that create a voucher.
 *
 * @param type as in hmdp: 1 is a flash sale. The call decides, so this is only checked
 * @param status as in hmdp: 1 is listed, and 2 withdrawn
 */
@SuppressWarnings("MultipleNullnessAnnotations") // required by one call, and absent in the other
@Schema(name = "VoucherFields")
public record VoucherForm(
        @NotNull Long shopId,
        @NotNull String title,
        @Schema(nullable = true) @Nullable String subTitle,
        @Schema(nullable = true) @Nullable String rules,
        @NotNull @Min(0) @Max(Voucher.MAX_FEN) Long payValue,
        @NotNull @Min(1) @Max(Voucher.MAX_FEN) Long actualValue,
        @Min(0) @Max(1) @Nullable Integer type,
        @Min(1) @Max(2) @Nullable Integer status,
        @Nullable Integer payWithinSeconds,
        @Schema(nullable = true) @Nullable Instant useBy,

        @NotNull(groups = NewSale.class) @Min(0) @Max(Voucher.MAX_QUOTA) @Nullable
        Integer stock,

        @NotNull(groups = NewSale.class) @Nullable Instant beginTime,
        @NotNull(groups = NewSale.class) @Nullable Instant endTime,
        @Schema(nullable = true) @Nullable List<Long> shopIds,
        @Schema(nullable = true) @Nullable List<Integer> validDays,
        @Schema(nullable = true) @Nullable String validHours,

        @Schema(nullable = true) @Min(1) @Max(Voucher.MAX_PER_BUYER) @Nullable
        Integer perBuyerLimit,

        @Schema(nullable = true) @Nullable String images) {

    public interface NewSale extends Default {}

    /** The voucher that the form describes. It has no id yet. */
    Voucher draft(boolean flash, Instant now) {
        if (!flash && type != null && type == 1) {
            throw new InvalidField(
                    "type", "不能是秒杀券，秒杀券须另行创建", "must not be a flash sale, which is created by its own call");
        }
        if (!flash && stock != null) {
            throw VoucherChange.onlyForASale("stock");
        }
        return new VoucherChange(
                        0L,
                        title,
                        subTitle,
                        rules,
                        payValue,
                        actualValue,
                        status,
                        payWithinSeconds,
                        useBy,
                        beginTime,
                        endTime,
                        shopIds,
                        validDays,
                        validHours,
                        perBuyerLimit,
                        images,
                        null)
                .applyTo(Voucher.blank(shopId, flash, requireNonNullElse(stock, 0)), _ -> false, now);
    }
}
