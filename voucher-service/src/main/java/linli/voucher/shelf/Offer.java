package linli.voucher.shelf;

import java.time.Instant;
import linli.voucher.catalog.Voucher;
import org.jspecify.annotations.Nullable;

/** A voucher in hmdp's shape. {@code stock} is what remains, and {@code type} 1 means a flash sale. */
record Offer(
        long id,
        long shopId,
        String title,
        @Nullable String subTitle,
        @Nullable String rules,
        long payValue,
        long actualValue,
        int type,
        int stock,
        Instant beginTime,
        Instant endTime) {

    static Offer of(Voucher voucher, int remaining) {
        return new Offer(
                voucher.id(),
                voucher.shopId(),
                voucher.title(),
                voucher.subTitle(),
                voucher.rules(),
                voucher.payValue(),
                voucher.actualValue(),
                1,
                remaining,
                voucher.beginTime(),
                voucher.endTime());
    }
}
