package linli.voucher.listing;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Objects;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.InvalidField;
import linli.common.api.Page;
import linli.common.api.Reasons;
import linli.common.api.Reply;
import linli.common.idempotency.Idempotency;
import linli.common.web.Edit;
import linli.voucher.catalog.Voucher;
import linli.voucher.catalog.VoucherChange;
import linli.voucher.catalog.VoucherForm;
import org.jspecify.annotations.Nullable;
import org.springframework.validation.annotation.Validated;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** The calls of a shop's merchant, who also sees the vouchers that are withdrawn. */
@RestController
@Tag(name = "Merchants")
class MerchantController {
    record Restock(
            @NotNull @Min(-Voucher.MAX_QUOTA) Integer add,
            @Nullable String reason) {}

    record Withdrawal(
            @Nullable Boolean cancelUnpaid, @Nullable String reason) {}

    private final MerchantService vouchers;

    MerchantController(MerchantService vouchers) {
        this.vouchers = vouchers;
    }

    @GetMapping("/voucher/of/shop/{shopId}")
    @Operation(operationId = "listShopVouchers", summary = "A shop's vouchers, withdrawn ones too, newest first")
    @ApiDetails(refusals = "FORBIDDEN, SHOP_NOT_FOUND", page = "current, before, size")
    Reply<List<MerchantVoucherView>> ofShop(Caller caller, @PathVariable long shopId, Page page) {
        return Reply.of(vouchers.ofShop(caller, shopId, page));
    }

    @GetMapping("/voucher/{voucherId}")
    @Operation(operationId = "getVoucher", summary = "A voucher, listed or not")
    @ApiDetails(refusals = "FORBIDDEN, VOUCHER_NOT_FOUND")
    Reply<MerchantVoucherView> get(Caller caller, @PathVariable long voucherId) {
        return Reply.of(vouchers.get(caller, voucherId));
    }

    @PostMapping("/voucher")
    @Operation(
            operationId = "createVoucher",
            summary = "List an ordinary voucher",
            description = "A shop lists at most 1,000 vouchers, and has at most 20,000 with the withdrawn ones.")
    @ApiDetails(
            refusals = "FORBIDDEN, SHOP_NOT_FOUND, TOO_MANY_VOUCHERS",
            body = "NewVoucher",
            omits = "type, status, stock, beginTime, endTime")
    Reply<Long> create(Caller caller, @Valid @RequestBody VoucherForm form) {
        return Reply.of(vouchers.create(caller, form, false));
    }

    @PostMapping("/voucher/seckill")
    @Operation(
            summary = "Open a flash sale",
            description = "The sale is ready when this returns. A merchant has at most 10,000 sales that are not"
                    + " retired.")
    @ApiDetails(
            refusals = "FORBIDDEN, SHOP_NOT_FOUND, TOO_MANY_VOUCHERS",
            body = "NewSale",
            omits = "type, status, perBuyerLimit",
            requires = "stock, beginTime, endTime")
    Reply<Long> createSale(Caller caller, @Validated(VoucherForm.NewSale.class) @RequestBody VoucherForm form) {
        return Reply.of(vouchers.create(caller, form, true));
    }

    @PutMapping("/voucher")
    @Operation(
            operationId = "editVoucher",
            summary = "Change a voucher",
            description =
                    "Orders keep the terms on which they were bought, except that a later `useBy` reaches them too.")
    @ApiDetails(refusals = "FORBIDDEN, VOUCHER_NOT_FOUND, SHOP_NOT_FOUND, TOO_MANY_VOUCHERS")
    Reply<Void> edit(Caller caller, Edit<VoucherChange> edit) {
        vouchers.edit(caller, edit);
        return Reply.done();
    }

    /** The key is required, since a repeat without one would add the units again. */
    @PostMapping("/voucher/{voucherId}/restock")
    @Operation(
            summary = "Raise or lower the stock of a flash sale",
            description =
                    "New units go to the waiting list first. A negative `add` lowers the stock, but never below what buyers hold.")
    @ApiDetails(
            refusals = "FORBIDDEN, VOUCHER_NOT_FOUND, NOT_A_FLASH_SALE, ENDED, WITHDRAWN, STOCK_IN_USE,"
                    + " IDEMPOTENCY_KEY_REUSED")
    Reply<Void> restock(
            Caller caller,
            @PathVariable long voucherId,
            @RequestHeader(Idempotency.HEADER) String key,
            @Valid @RequestBody Restock restock) {
        if (restock.add() == 0) {
            throw new InvalidField("add", "不能为 0", "must not be 0");
        }
        vouchers.restock(caller, voucherId, restock.add(), Reasons.optional(restock.reason()));
        return Reply.done();
    }

    @PostMapping("/voucher/{voucherId}/withdraw")
    @Operation(
            summary = "Stop selling a voucher",
            description =
                    "Its orders stay valid, but `cancelUnpaid` cancels the unpaid ones. What an admin withdrew, only an admin can list again.")
    @ApiDetails(refusals = "FORBIDDEN, VOUCHER_NOT_FOUND")
    Reply<Void> withdraw(
            Caller caller, @PathVariable long voucherId, @RequestBody(required = false) @Nullable Withdrawal body) {
        var withdrawal = Objects.requireNonNullElse(body, new Withdrawal(null, null));
        vouchers.withdraw(
                caller,
                voucherId,
                Boolean.TRUE.equals(withdrawal.cancelUnpaid()),
                Reasons.optional(withdrawal.reason()));
        return Reply.done();
    }
}
