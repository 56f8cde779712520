package linli.common.sale;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * From voucher-service to order-service: a voucher can be used for longer, and so can those that were sold on earlier
 * versions of its terms.
 *
 * @param useBy null if the voucher no longer expires
 * @param version of the terms that brought the new date
 */
public record UseByExtended(long voucherId, @Nullable Instant useBy, int version) {
    public static final String QUEUE = "linli.use-by-extended";
}
