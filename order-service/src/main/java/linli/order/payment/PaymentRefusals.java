package linli.order.payment;

import java.time.Instant;
import java.time.ZoneId;
import linli.common.api.Refusal;
import linli.order.OrderCode;
import linli.order.lifecycle.WrongStatusRefusals;
import linli.order.orders.Order;
import linli.order.orders.Status;

/** Tells a buyer why an order cannot be paid, whatever the way to pay. */
final class PaymentRefusals {

    private PaymentRefusals() {}

    /** For an order that cannot be paid at that time. The answer is the same before and after a job has cancelled it. */
    static Refusal of(Order order, Instant time, ZoneId zone) {
        return switch (order.obstacle()) {
            case SHOP_CLOSED, SHOP_SUSPENDED -> new Refusal(OrderCode.SHOP_UNAVAILABLE);
            case WITHDRAWN ->
                WrongStatusRefusals.of(order, Status.CANCELLED, zone)
                        .saying("优惠券已下架，订单已取消", "The voucher has been withdrawn, and the order is cancelled");
            case null -> WrongStatusRefusals.of(order, order.statusAt(time), zone);
        };
    }
}
