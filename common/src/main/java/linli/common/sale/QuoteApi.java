package linli.common.sale;

import linli.common.api.Code;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

/** Served by voucher-service. */
public interface QuoteApi {

    /** Either the terms and an id for the order, or why there can be none. */
    record Quote(
            @Nullable Terms terms, long orderId, @Nullable Code refusal) {

        public static Quote refused(Code refusal) {
            return new Quote(null, 0, refusal);
        }
    }

    /** For one order of an ordinary voucher. */
    @PostMapping("/internal/vouchers/{voucherId}/quote")
    Quote quote(@PathVariable("voucherId") long voucherId);
}
