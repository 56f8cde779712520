package linli.common.sale;

import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

/** Served by voucher-service. */
public interface QuoteApi {

    /** Each has the name of the code that the buyer is given. */
    enum Reason {
        VOUCHER_NOT_FOUND,
        FLASH_SALE_ONLY,
        WITHDRAWN,
        ENDED,
        SHOP_UNAVAILABLE
    }

    /** Either the terms and an id for the order, or why there can be none. */
    record Quote(
            @Nullable Terms terms, long orderId, @Nullable Reason refusal) {

        public static Quote refused(Reason refusal) {
            return new Quote(null, 0, refusal);
        }
    }

    /** For one order of an ordinary voucher. */
    @PostMapping("/internal/vouchers/{voucherId}/quote")
    Quote quote(@PathVariable("voucherId") long voucherId);
}
