package linli.common.sale;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Claims on their way to order-service. One without batches only tests the way. */
public record ClaimMessage(@NotNull List<@NotNull @Valid Batch> batches) {
    public static final String QUEUE = "linli.claims";

    /**
     * Claims on one sale that Redis granted. Buyers who got theirs {@code fromLine} have yet to be told.
     *
     * @param maxPrice the price at which they joined the waiting list; they pay no more, whatever the terms say
     */
    public record Batch(
            @NotNull @Valid Terms terms,
            @NotEmpty @Size(max = MAX_CLAIMS) List<Claim> claims,
            boolean fromLine,
            @Min(0) @Nullable Long maxPrice,
            @Nullable Origin origin) {
        public static final int MAX_CLAIMS = 256;

        public Batch {
            claims = List.copyOf(claims);
        }

        public int size() {
            return claims.size();
        }

        /** For the log: each order id, with its request's trace id after an equals sign where that is known. */
        public String traced() {
            List<String> traceIds = origin == null ? List.of() : origin.traceIds();
            var line = new StringBuilder(claims.size() * 53);
            for (int i = 0; i < claims.size(); i++) {
                line.append(i == 0 ? "" : " ").append(claims.get(i).orderId());
                if (i < traceIds.size() && !traceIds.get(i).isEmpty()) {
                    line.append('=').append(traceIds.get(i));
                }
            }
            return line.toString();
        }
    }

    /** For monitoring alone: when Redis granted the claims, and the trace id of each, in order; empty if it has none. */
    public record Origin(long grantedMillis, List<String> traceIds) {
        public Origin {
            traceIds = List.copyOf(traceIds);
        }
    }
}
