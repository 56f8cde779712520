package linli.order.redemption;

import java.time.Clock;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import linli.common.batch.KeyedLock;
import linli.common.idempotency.Idempotency;
import linli.order.lifecycle.Action;
import linli.order.lifecycle.Lifecycle;
import linli.order.lifecycle.Step;
import linli.order.orders.Order;
import linli.order.orders.Orders;
import org.springframework.stereotype.Service;

/** Redeems orders: in a shared transaction if that needs no waiting, and otherwise alone. */
@Service
class Redemptions {
    /** The usual holder of a lock is another instance's batch, which is gone a moment later. */
    private static final int SHARED_ATTEMPTS = 2;

    /** However many of a shop's redemptions wait for a lock, they hold one connection. */
    private final KeyedLock<Long> oneAShop = new KeyedLock<>();

    private final RedemptionBatcher batcher;
    private final Orders orders;
    private final Lifecycle lifecycle;
    private final Idempotency idempotency;
    private final Clock clock;

    Redemptions(RedemptionBatcher batcher, Orders orders, Lifecycle lifecycle, Idempotency idempotency, Clock clock) {
        this.batcher = batcher;
        this.orders = orders;
        this.lifecycle = lifecycle;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    /** Returns the redeemed order, or refuses. */
    Order redeem(PresentedOrder presented, Action by) {
        var action = by.at(presented.shopId());
        Optional<Order> redeemed = Optional.empty();
        for (int i = 0; i < SHARED_ATTEMPTS && redeemed.isEmpty() && !idempotency.hasKey(); i++) {
            redeemed = batcher.tryRedeem(presented, action);
        }
        return redeemed.orElseGet(() -> oneAShop.call(presented.shopId(), () -> redeemAlone(presented, action)));
    }

    /** A repeat with the same Idempotency-Key skips the rules too, since its own first attempt would fail them. */
    private Order redeemAlone(PresentedOrder presented, Action action) {
        return orders.get(idempotency.once(() -> {
            var order = orders.lock(presented.order().id());
            var refusal = RedemptionRules.againstRedeeming(order, presented.shopOpen(), ZonedDateTime.now(clock));
            if (refusal.isPresent()) {
                throw refusal.get();
            }
            lifecycle.take(Step.REDEEM, List.of(order), _ -> action);
            return order.id();
        }));
    }
}
