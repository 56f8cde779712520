package linli.common.sale;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;

/** Claims on their way to order-service. One without batches only tests the way. */
public record ClaimMessage(@NotNull List<@NotNull @Valid Batch> batches) {
    public static final String QUEUE = "linli.claims";

    /** Claims on one sale that Redis granted. Buyers who got theirs {@code fromLine} have yet to be told. */
    public record Batch(
            @NotNull @Valid Terms terms,
            @NotEmpty @Size(max = MAX_CLAIMS) List<Claim> claims,
            boolean fromLine) {
        public static final int MAX_CLAIMS = 256;

        public Batch {
            claims = List.copyOf(claims);
        }
    }
}
