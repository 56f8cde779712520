package linli.order.lifecycle;

import static linli.order.orders.Status.CANCELLED;
import static linli.order.orders.Status.PAID;
import static linli.order.orders.Status.REDEEMED;
import static linli.order.orders.Status.REFUNDED;
import static linli.order.orders.Status.REFUNDING;
import static linli.order.orders.Status.UNPAID;

import java.time.Instant;
import linli.order.orders.Obstacle;
import linli.order.orders.Order;
import linli.order.orders.OrderState;
import linli.order.orders.PayType;
import linli.order.orders.Status;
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
    FINISH_REFUND(REFUNDING, REFUNDED),
    CANCEL_CLOSED(UNPAID, CANCELLED),
    CANCEL_WITHDRAWN(UNPAID, CANCELLED),
    CANCEL_SUSPENDED(UNPAID, CANCELLED),
    REFUND_CLOSED(PAID, REFUNDING);

    private final Status from;
    private final Status to;

    Step(Status from, Status to) {
        this.from = from;
        this.to = to;
    }

    public static Step cancellationFor(Obstacle obstacle) {
        return switch (obstacle) {
            case SHOP_CLOSED -> CANCEL_CLOSED;
            case WITHDRAWN -> CANCEL_WITHDRAWN;
            case SHOP_SUSPENDED -> CANCEL_SUSPENDED;
        };
    }

    public boolean suits(Order order) {
        return order.status() == from;
    }

    /** The same, for a step that a deadline puts an end to. */
    public boolean suitsAt(Instant time, Order order) {
        return order.statusAt(time) == from;
    }

    OrderState stateAfter(Order order, Action action, Instant time) {
        return this == REDEEM
                ? new OrderState(to, order.useBy(), time, action.shopId(), action.userId(), action.keyId())
                : OrderState.unredeemed(to, order.useBy());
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

    /** Each step changes rows of its own in the counts of orders. Any number would give the right sums. */
    @SuppressWarnings("EnumOrdinal")
    int countSlot() {
        return ordinal();
    }

    boolean endsTheOrder() {
        return to == CANCELLED || to == REFUNDED;
    }
}
