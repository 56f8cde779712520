package linli.order.redemption;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.Refusal;
import linli.common.idempotency.Idempotency;
import linli.order.OrderCode;
import linli.order.lifecycle.Action;
import linli.order.lifecycle.Lifecycle;
import linli.order.lifecycle.Step;
import linli.order.lifecycle.WrongStatusRefusals;
import linli.order.orders.Order;
import linli.order.orders.Orders;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Redeems orders, and reverses redemptions. It must be known that the caller manages the order's shop. */
@Service
class Redemptions {
    private static final Duration REVERSIBLE_FOR = Duration.ofHours(1);

    private final Orders orders;
    private final Lifecycle lifecycle;
    private final Idempotency idempotency;
    private final Clock clock;

    Redemptions(Orders orders, Lifecycle lifecycle, Idempotency idempotency, Clock clock) {
        this.orders = orders;
        this.lifecycle = lifecycle;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    @Transactional
    Order redeem(long orderId, Caller manager) {
        return takeOnce(Step.REDEEM, orderId, manager);
    }

    @Transactional
    Order reverse(long orderId, Caller manager) {
        return takeOnce(Step.UNREDEEM, orderId, manager);
    }

    /** A repeat with the same Idempotency-Key skips the checks too, since its own first attempt would fail them. */
    private Order takeOnce(Step step, long orderId, Caller manager) {
        idempotency.once(() -> {
            var order = orders.lock(orderId);
            check(step, order);
            lifecycle.take(step, List.of(order), _ -> Action.by(manager, null).at(order.shopId()));
            return orderId;
        });
        return orders.get(orderId).seenBy(manager);
    }

    private void check(Step step, Order order) {
        var now = clock.instant();
        if (!step.suitsAt(now, order)) {
            throw WrongStatusRefusals.of(order, order.statusAt(now), clock.getZone());
        }
        if (step == Step.UNREDEEM
                && Objects.requireNonNull(order.redeemTime())
                        .plus(REVERSIBLE_FOR)
                        .isBefore(now)) {
            throw new Refusal(OrderCode.TOO_LATE_TO_REVERSE);
        }
    }
}
