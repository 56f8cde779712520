package linli.order.life;

import static linli.order.book.Status.CANCELLED;
import static linli.order.book.Status.PAID;
import static linli.order.book.Status.REDEEMED;
import static linli.order.book.Status.REFUNDED;
import static linli.order.book.Status.REFUNDING;
import static linli.order.book.Status.UNPAID;

import java.time.Instant;
import linli.common.api.Refusal;
import linli.order.book.Order;
import linli.order.book.PayType;
import linli.order.book.Status;
import org.jspecify.annotations.Nullable;

/** Every transition that an order can make. */
public enum Step {
    PAY_BY_WALLET(UNPAID, PAID),
    PAY_BY_ALIPAY(UNPAID, PAID),
    CANCEL(UNPAID, CANCELLED),
    EXPIRE(UNPAID, CANCELLED),
    REDEEM(PAID, REDEEMED),
    UNREDEEM(REDEEMED, PAID),
    BEGIN_REFUND(PAID, REFUNDING),
    FINISH_REFUND(REFUNDING, REFUNDED);

    private final Status from;
    private final Status to;

    Step(Status from, Status to) {
        this.from = from;
        this.to = to;
    }

    public boolean suits(Order order) {
        return order.status() == from;
    }

    /** Returns the order, or refuses with its status. */
    public Order check(Order order) {
        if (!suits(order)) {
            throw Refusal.inStatus(order.status());
        }
        return order;
    }

    /** The same, for a step that a deadline puts an end to. */
    public Order checkAt(Instant time, Order order) {
        if (order.statusAt(time) != from) {
            throw Refusal.inStatus(order.statusAt(time));
        }
        return order;
    }

    Status from() {
        return from;
    }

    Status to() {
        return to;
    }

    /** Null unless this step is a payment. */
    @Nullable
    PayType payType() {
        return switch (this) {
            case PAY_BY_WALLET -> PayType.WALLET;
            case PAY_BY_ALIPAY -> PayType.ALIPAY;
            default -> null;
        };
    }

    boolean endsTheOrder() {
        return to == CANCELLED || to == REFUNDED;
    }
}
