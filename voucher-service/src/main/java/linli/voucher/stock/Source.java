package linli.voucher.stock;

import java.util.Locale;

/** Where a claim comes from. */
public enum Source {
    /** The buyer asked for it just now. */
    CROWD,
    /** The buyer was first on the waiting list. */
    LINE;

    static Source of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
