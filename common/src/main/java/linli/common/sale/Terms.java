package linli.common.sale;

import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a voucher is sold on. Every claim carries its terms, so order-service needs no earlier message to judge it.
 *
 * @param version rises with every change of the voucher; the highest version's quota is the true one
 * @param quota all the units that the sale has ever been given, not those that remain
 */
public record Terms(
        @Positive long voucherId,
        @Positive int version,
        @Positive long shopId,
        @NotNull @Size(max = 255) String title,
        @Min(0) long payValue,
        @Min(0) int quota,
        @Positive int payWithinSeconds,
        @Nullable Instant useBy) {}
