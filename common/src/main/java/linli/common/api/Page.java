package linli.common.api;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** The {@code current} and {@code size} parameters of a list. */
public record Page(
        @Min(1) @Max(LAST) @Nullable Integer current,
        @Min(1) @Max(LARGEST) @Nullable Integer size) {
    static final int LAST = 1_000_000;
    static final int LARGEST = 100;

    public int limit() {
        return size == null ? 10 : size;
    }

    public int offset() {
        return current == null ? 0 : (current - 1) * limit();
    }
}
