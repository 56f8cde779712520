package linli.order.redemption;

import java.time.Clock;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.idempotency.Idempotency;
import linli.common.shop.ShopApi.Relation;
import linli.order.OrderCode;
import linli.order.client.ShopAccess;
import linli.order.lifecycle.Action;
import linli.order.lifecycle.Lifecycle;
import linli.order.lifecycle.Step;
import linli.order.orders.Order;
import linli.order.orders.OrderQueries;
import linli.order.orders.Orders;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Reverses a redemption, for the manager of the shop at which it was made, or for the cashier who made it. */
@Service
class Reversals {
    private final OrderQueries queries;
    private final Orders orders;
    private final ShopAccess shops;
    private final Lifecycle lifecycle;
    private final Idempotency idempotency;
    private final Clock clock;

    Reversals(
            OrderQueries queries,
            Orders orders,
            ShopAccess shops,
            Lifecycle lifecycle,
            Idempotency idempotency,
            Clock clock) {
        this.queries = queries;
        this.orders = orders;
        this.shops = shops;
        this.lifecycle = lifecycle;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    /** The latest step says who may ask, since a repeat finds the order already reversed, and without its branch. */
    Order reverse(Caller caller, long orderId, @Nullable String reason) {
        var action = Action.by(caller, reason);
        var order = queries.find(orderId).orElseThrow(() -> notAllowed(caller));
        var latest = lifecycle.latestAction(orderId);
        long shopId = latest.map(Action::shopId).orElse(order.shopId());
        boolean manager = shops.isManager(caller, shopId);
        if (!manager) {
            if (shops.accessOf(caller, shopId).relation() != Relation.STAFF) {
                throw notAllowed(caller);
            }
            checkOwn(caller, latest.map(Action::userId).orElse(null));
        }
        return orders.get(idempotency.once(() -> {
            var locked = orders.lock(orderId);
            var refusal = RedemptionRules.againstReversing(locked, ZonedDateTime.now(clock));
            if (refusal.isPresent()) {
                throw refusal.get();
            }
            // It may have been reversed and redeemed again since the checks above.
            if (!Objects.equals(locked.redeemedShopId(), shopId)) {
                throw notAllowed(caller);
            }
            if (!manager) {
                checkOwn(caller, locked.redeemedBy());
            }
            lifecycle.take(Step.UNREDEEM, List.of(locked), _ -> action.at(shopId));
            return orderId;
        }));
    }

    private static void checkOwn(Caller cashier, @Nullable Long redeemedBy) {
        if (redeemedBy == null || redeemedBy != cashier.id()) {
            throw new Refusal(Code.FORBIDDEN)
                    .saying("收银员只能撤销自己的核销", "A cashier can reverse only their own redemptions");
        }
    }

    /** The same whether or not the order exists. */
    private static Refusal notAllowed(Caller caller) {
        return new Refusal(caller.is(Role.MERCHANT) ? OrderCode.ORDER_NOT_FOUND : Code.FORBIDDEN);
    }
}
