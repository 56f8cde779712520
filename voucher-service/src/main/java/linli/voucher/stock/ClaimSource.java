package linli.voucher.stock;

import org.jspecify.annotations.Nullable;

/**
 * Where a claim comes from: from the buyer just now, or from the waiting list.
 *
 * @param maxPrice the price at which a waiting buyer joined the list; null if the sale's own price applies
 */
public record ClaimSource(boolean isWaitlist, @Nullable Long maxPrice) {
    public static final ClaimSource DIRECT = new ClaimSource(false, null);

    public static ClaimSource waitlist(@Nullable Long maxPrice) {
        return new ClaimSource(true, maxPrice);
    }

    static ClaimSource of(String word) {
        return switch (word) {
            case "crowd" -> DIRECT;
            case "line" -> waitlist(null);
            case String priced
            when priced.startsWith("line:") -> waitlist(Long.valueOf(priced.substring("line:".length())));
            default -> throw new IllegalArgumentException("No claim comes from " + word);
        };
    }

    /** As {@code claim.lua} takes it, and as the journal stores it. */
    String word() {
        return (isWaitlist ? "line" : "crowd") + (maxPrice == null ? "" : ":" + maxPrice);
    }
}
