package linli.order.lifecycle;

import linli.common.api.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Who takes a step with an order, where and why. Without a user or a key, it is Linli itself.
 *
 * @param shopId only for a redemption and its reversal
 * @param reason at most {@link #LONGEST_REASON} characters
 */
public record Action(
        @Nullable Long userId,
        @Nullable Long keyId,
        @Nullable Long shopId,
        @Nullable String reason) {
    public static final int LONGEST_REASON = 255;

    public static Action by(Caller caller, @Nullable String reason) {
        var given = reason == null || reason.isBlank() ? null : reason.strip();
        return caller.isKey()
                ? new Action(null, caller.keyId(), null, given)
                : new Action(caller.id(), null, null, given);
    }

    public Action at(long shop) {
        return new Action(userId, keyId, shop, reason);
    }
}
