package linli.common.api;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** The {@code current} and {@code size} parameters of a list. */
public record Page(
        @Min(1) @Max(1_000_000) @Nullable Integer current,
        @Min(1) @Max(100) @Nullable Integer size) {

    public int limit() {
        return size == null ? 10 : size;
    }

    public int offset() {
        return current == null ? 0 : (current - 1) * limit();
    }
}
