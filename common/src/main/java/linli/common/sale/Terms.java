package linli.common.sale;

import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import org.hibernate.validator.constraints.CodePointLength;
import org.jspecify.annotations.Nullable;

/**
 * What a voucher is sold on. Every claim carries its terms, so order-service needs no earlier message to judge it.
 *
 * @param version rises with every change of the voucher; the highest version's quota is the true one
 * @param quota all the units that the sale has been given, not those that remain
 * @param actualValue the worth in fen. It is null, as are {@code subTitle} and {@code rules}, in queued claims and in
 *     Redis values that were written before terms carried them
 * @param shopIds the shops at which it can be redeemed, its own among them; null if that is its own shop alone
 * @param validDays the days on which it can be redeemed, in order, where 1 is Monday; null for every day
 * @param validHours in the form of {@link ValidHours#format}; null for all day
 * @param perBuyerLimit how many live orders of an ordinary voucher one buyer may have; null for any number
 */
public record Terms(
        @Positive long voucherId,
        @Positive int version,
        @Positive long shopId,
        @NotNull @CodePointLength(max = 255) String title,
        @Min(0) long payValue,
        @Min(0) int quota,
        @Positive int payWithinSeconds,
        @Nullable Instant useBy,
        @Min(0) @Nullable Long actualValue,
        @CodePointLength(max = 255) @Nullable String subTitle,
        @CodePointLength(max = 1024) @Nullable String rules,
        @Size(min = 1, max = MAX_SHOPS) @Nullable List<Long> shopIds,
        @Size(min = 1, max = 7) @Nullable List<Integer> validDays,
        @Size(max = 11) @Nullable String validHours,
        @Positive @Nullable Integer perBuyerLimit) {
    public static final int MAX_SHOPS = 500;

    /** The terms of a buyer who joined the waiting list at {@code maxPrice}. Null changes nothing. */
    public Terms pricedAtMost(@Nullable Long maxPrice) {
        if (maxPrice == null || maxPrice >= payValue) {
            return this;
        }
        return new Terms(
                voucherId,
                version,
                shopId,
                title,
                maxPrice,
                quota,
                payWithinSeconds,
                useBy,
                actualValue,
                subTitle,
                rules,
                shopIds,
                validDays,
                validHours,
                perBuyerLimit);
    }
}
