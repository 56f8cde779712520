package linli.common.sale;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What MySQL has committed for some claims. It goes to the queue that their message named in {@code reply-to}. */
public record VerdictMessage(List<Verdicts> sales) {

    /** The verdicts on one sale's claims: those that became orders, and those that did not. */
    public record Verdicts(long voucherId, boolean fromLine, List<Claim> accepted, List<Rejection> rejected) {}

    /** {@code liveOrderId} is the order that the buyer already has; without one, the sale was full. */
    public record Rejection(Claim claim, @Nullable Long liveOrderId) {}
}
