package linli.common.api;

import org.jspecify.annotations.Nullable;

/** The field {@code reason} of a privileged write: one line of at most 255 characters, which fits a {@code VARCHAR(1024)}. */
public final class Reasons {
    private static final int LONGEST = 255;
    private static final int COLUMN = 1024;

    private Reasons() {}

    public static String required(@Nullable String typed) {
        return Names.required("reason", typed, LONGEST, COLUMN);
    }

    public static @Nullable String optional(@Nullable String typed) {
        return Names.optional("reason", typed, LONGEST, COLUMN);
    }
}
