package linli.common.sale;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What MySQL has committed for some claims. It goes to the queue that their message named in {@code reply-to}. */
public record VerdictMessage(List<Verdicts> sales) {

    /** The verdicts on one sale's claims: the ids that became orders, and the claims that did not. */
    public record Verdicts(long voucherId, List<Long> accepted, List<Rejection> rejected) {}

    /** {@code liveOrderId} is the order that the buyer already has; without one, the sale was full. */
    public record Rejection(Claim claim, @Nullable Long liveOrderId) {}
}
