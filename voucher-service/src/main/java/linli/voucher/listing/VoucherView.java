package linli.voucher.listing;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import linli.voucher.catalog.Voucher;
import org.jspecify.annotations.Nullable;

/**
 * A voucher in hmdp's shape: {@code type} is 0 for an ordinary one, and 1 for a flash sale, which alone has times and
 * a {@code stock}, meaning what remains.
 */
@Schema(name = "Voucher")
record VoucherView(
        long id,
        long shopId,
        String title,
        @Nullable String subTitle,
        @Nullable String rules,
        long payValue,
        long actualValue,
        int payWithinSeconds,
        @Nullable Instant useBy,
        int type,
        @Nullable Integer stock,
        @Nullable Instant beginTime,
        @Nullable Instant endTime,
        @Nullable List<Long> shopIds,
        @Nullable List<Integer> validDays,
        @Nullable String validHours,
        @Nullable Integer perBuyerLimit,
        @Nullable String images) {

    /** For buyers, to whom a sale ends when selling stops. */
    static VoucherView of(Voucher voucher, @Nullable Integer remaining) {
        return of(voucher, remaining, voucher.closesAt());
    }

    static VoucherView of(Voucher voucher, @Nullable Integer remaining, Instant endTime) {
        return new VoucherView(
                voucher.id(),
                voucher.shopId(),
                voucher.title(),
                voucher.subTitle(),
                voucher.rules(),
                voucher.payValue(),
                voucher.actualValue(),
                voucher.payWithinSeconds(),
                voucher.useBy(),
                voucher.flash() ? 1 : 0,
                remaining,
                voucher.flash() ? voucher.beginTime() : null,
                voucher.flash() ? endTime : null,
                voucher.promisedShops(),
                voucher.days(),
                voucher.validHours(),
                voucher.perBuyerLimit(),
                voucher.images());
    }
}
