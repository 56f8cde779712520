package linli.voucher.catalog;

import java.time.Instant;
import linli.common.sale.Terms;
import org.jspecify.annotations.Nullable;

/**
 * A flash voucher. Money is in fen.
 *
 * @param unsold null while the sale lives in Redis; what remained once it has been retired from there
 */
public record Voucher(
        long id,
        int version,
        long shopId,
        String title,
        @Nullable String subTitle,
        @Nullable String rules,
        long payValue,
        long actualValue,
        boolean listed,
        int payWithinSeconds,
        int quota,
        Instant beginTime,
        Instant endTime,
        @Nullable Integer unsold) {

    public Terms terms() {
        return new Terms(id, version, shopId, title, payValue, quota, payWithinSeconds);
    }

    public boolean isRetired() {
        return unsold != null;
    }
}
