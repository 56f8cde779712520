package linli.order.book;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.time.Instant;
import linli.common.sale.Terms;
import org.jspecify.annotations.Nullable;

/** The id goes out as a string, since JavaScript would round it. */
public record Order(
        @JsonFormat(shape = JsonFormat.Shape.STRING) long id,
        long voucherId,
        long userId,
        long shopId,
        String title,
        long payValue,
        Status status,
        @Nullable Instant createTime,
        @Nullable Instant payBefore) {

    static Order pending(long id, long buyer, Terms terms) {
        return new Order(
                id,
                terms.voucherId(),
                buyer,
                terms.shopId(),
                terms.title(),
                terms.payValue(),
                Status.PENDING,
                null,
                null);
    }
}
