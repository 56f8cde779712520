package linli.common.shop;

import io.swagger.v3.oas.annotations.media.Schema;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** Served by order-service. */
public interface ShopClosureApi {

    /**
     * What closing a shop does to its orders.
     *
     * @param unpaid how many orders are cancelled
     * @param unredeemed how many paid orders are refunded
     * @param amount the sum of those refunds, in fen
     */
    @Schema(name = "ClosurePreview")
    record Preview(long unpaid, long unredeemed, long amount) {}

    /** Says what closing the shop would do now, whatever its status is. It changes nothing. */
    @GetMapping("/internal/shops/{shopId}/closure-preview")
    Preview preview(@PathVariable("shopId") long shopId);
}
