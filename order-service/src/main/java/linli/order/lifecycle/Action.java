package linli.order.lifecycle;

import linli.common.api.Caller;
import linli.common.api.Reasons;
import org.jspecify.annotations.Nullable;

/**
 * Who takes a step with an order, where and why. Without a user or a key, it is Linli itself.
 *
 * @param shopId only for a redemption and its reversal
 */
public record Action(
        @Nullable Long userId,
        @Nullable Long keyId,
        @Nullable Long shopId,
        @Nullable String reason) {
    /** Refuses a reason that is too long. */
    public static Action by(Caller caller, @Nullable String reason) {
        var given = Reasons.optional(reason);
        return caller.isKey()
                ? new Action(null, caller.keyId(), null, given)
                : new Action(caller.id(), null, null, given);
    }

    public Action at(long shop) {
        return new Action(userId, keyId, shop, reason);
    }
}
