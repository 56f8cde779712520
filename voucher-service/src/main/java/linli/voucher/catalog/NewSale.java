package linli.voucher.catalog;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import linli.common.api.InvalidField;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /voucher/seckill}.
 *
 * @param status as in hmdp: 1 is listed, the default, and 2 withdrawn
 */
public record NewSale(
        @NotNull Long shopId,
        @NotBlank @Size(max = 255) String title,
        @Size(max = 255) @Nullable String subTitle,
        @Size(max = 1024) @Nullable String rules,
        @NotNull @Min(0) @Max(MAX_FEN) Long payValue,
        @NotNull @Min(1) @Max(MAX_FEN) Long actualValue,
        @Min(1) @Max(2) @Nullable Integer status,
        @Min(5) @Max(86_400) @Nullable Integer payWithinSeconds,
        @NotNull @Min(0) @Max(10_000_000) Integer stock,
        @NotNull Instant beginTime,
        @NotNull Instant endTime) {
    private static final long MAX_FEN = 100_000_000;

    /** Without an id yet. */
    Voucher toVoucher() {
        if (!endTime.isAfter(beginTime)) {
            throw new InvalidField("endTime", "必须晚于 beginTime", "must be after beginTime");
        }
        return new Voucher(
                0,
                1,
                shopId,
                title.strip(),
                subTitle,
                rules,
                payValue,
                actualValue,
                requireNonNullElse(status, 1) == 1,
                requireNonNullElse(payWithinSeconds, 900),
                stock,
                beginTime,
                endTime,
                null);
    }
}
