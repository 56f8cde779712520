package linli.system.drill;

import java.time.Duration;

/**
 * One request of a buyer, and what came back.
 *
 * @param orderId the order that a claim's answer named, or that any other request was about; 0 if none
 * @param status 0 if there was no answer
 * @param code empty for a success
 */
public record Exchange(long buyer, Act act, long orderId, int status, String code, Duration took) {
    static final String NOT_SENT = "NOT_SENT";
    static final String NO_ANSWER = "NO_ANSWER";

    public enum Act {
        CLAIM,
        CLAIM_ASYNC,
        WAIT_IN_LINE,
        PAY,
        CANCEL,
        REFUND
    }

    /** Whether the buyer was let down: no answer, 401, 429 or a 5xx. */
    public boolean failed() {
        return status == 0 || status == 401 || status == 429 || status >= 500;
    }

    boolean succeeded() {
        return status == 200;
    }

    boolean isUnknown() {
        return code.equals("OUTCOME_UNKNOWN") || code.equals(NO_ANSWER);
    }

    boolean isPending() {
        return code.equals("ORDER_PENDING");
    }

    boolean isClaim() {
        return act == Act.CLAIM || act == Act.CLAIM_ASYNC;
    }

    /** Whether the answer to a claim says that its order is in MySQL. */
    boolean vouchesForOrder() {
        return isClaim() && (succeeded() || code.equals("ALREADY_ORDERED"));
    }
}
