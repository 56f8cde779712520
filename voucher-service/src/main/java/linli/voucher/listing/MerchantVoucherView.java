package linli.voucher.listing;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import linli.voucher.catalog.Voucher;
import org.jspecify.annotations.Nullable;

/**
 * A voucher as its merchant sees it, with {@code endTime} as it was saved.
 *
 * @param status 1 if listed and 2 if withdrawn
 * @param totalStock all that a flash sale has been given
 * @param withdrawnByAdmin if true, only an admin can list it again
 */
@Schema(name = "StockedVoucher")
record MerchantVoucherView(
        @JsonUnwrapped VoucherView offer,
        int status,
        @Nullable Integer totalStock,
        boolean withdrawnByAdmin,
        @Nullable String withdrawReason) {
    static MerchantVoucherView of(Voucher voucher, @Nullable Integer remaining) {
        return new MerchantVoucherView(
                VoucherView.of(voucher, remaining, voucher.endTime()),
                voucher.listed() ? 1 : 2,
                voucher.flash() ? voucher.quota() : null,
                voucher.withdrawnByAdmin(),
                voucher.withdrawReason());
    }
}
