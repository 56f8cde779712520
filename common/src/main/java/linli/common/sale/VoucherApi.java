package linli.common.sale;

import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** Served by voucher-service. */
public interface VoucherApi {

    /** Null for an unknown voucher. */
    @GetMapping("/internal/vouchers/{voucherId}/terms")
    @Nullable
    Terms terms(@PathVariable("voucherId") long voucherId);

    /** The terms of this buyer's claim while it awaits its verdict, and null at any other time. */
    @GetMapping("/internal/vouchers/{voucherId}/pending/{orderId}")
    @Nullable
    Terms pending(
            @PathVariable("voucherId") long voucherId,
            @PathVariable("orderId") long orderId,
            @RequestParam("buyer") long buyer);
}
