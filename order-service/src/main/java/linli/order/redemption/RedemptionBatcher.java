package linli.order.redemption;

import java.time.Clock;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import linli.common.batch.Batching;
import linli.common.batch.GroupCommit;
import linli.common.sql.SqlIdList;
import linli.order.lifecycle.Action;
import linli.order.lifecycle.Lifecycle;
import linli.order.lifecycle.Step;
import linli.order.orders.Order;
import linli.order.orders.Orders;
import linli.order.statement.Statements;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Lets redemptions of all shops share one transaction. It hands back a request whose order or statement somebody else
 * has locked, so that one shop's lock holds up no other shop.
 */
@Component
class RedemptionBatcher {
    /** Batches do not overlap, since the later one would find the earlier one's shops locked. */
    private static final GroupCommit.Limits LIMITS = new GroupCommit.Limits(256, 10_000, Duration.ofSeconds(2));

    private record Request(long orderId, long shopId, boolean shopOpen, Action action) {}

    private final Orders orders;
    private final Statements statements;
    private final Lifecycle lifecycle;
    private final Clock clock;
    private final Function<Request, Optional<Order>> batches;

    RedemptionBatcher(
            Orders orders, Statements statements, Lifecycle lifecycle, TransactionTemplate transactions, Clock clock) {
        this.orders = orders;
        this.statements = statements;
        this.lifecycle = lifecycle;
        this.clock = clock;
        this.batches = Batching.ofOutcomes(LIMITS, requests -> transactions.execute(_ -> redeemAll(requests)));
    }

    /** Returns the redeemed order, or refuses. It returns nothing, and has changed nothing, if it would have had to wait. */
    Optional<Order> tryRedeem(PresentedOrder presented, Action action) {
        return batches.apply(new Request(presented.order().id(), presented.shopId(), presented.shopOpen(), action));
    }

    /** Of several requests about one order, the first that can redeem it wins. */
    private List<Supplier<Optional<Order>>> redeemAll(List<Request> requests) {
        var now = ZonedDateTime.now(clock);
        var locked = byId(orders.tryLockAll(SqlIdList.of(requests, Request::orderId)));
        var lockedShops = statements.tryLockRedemptions(SqlIdList.of(requests, Request::shopId));
        var winners = new LinkedHashMap<Long, Request>();
        for (var request : requests) {
            var order = locked.get(request.orderId());
            if (order != null
                    && lockedShops.contains(request.shopId())
                    && RedemptionRules.againstRedeeming(order, request.shopOpen(), now)
                            .isEmpty()) {
                winners.putIfAbsent(order.id(), request);
            }
        }
        lifecycle.take(
                Step.REDEEM,
                winners.keySet().stream()
                        .map(id -> Objects.requireNonNull(locked.get(id)))
                        .toList(),
                order -> Objects.requireNonNull(winners.get(order.id())).action());

        locked.putAll(byId(orders.findAll(SqlIdList.of(winners.keySet()))));
        var outcomes = new ArrayList<Supplier<Optional<Order>>>();
        for (var request : requests) {
            var order = Optional.ofNullable(locked.get(request.orderId()));
            outcomes.add(
                    winners.remove(request.orderId(), request)
                            ? () -> order
                            : order.flatMap(it -> RedemptionRules.againstRedeeming(it, request.shopOpen(), now))
                                    .<Supplier<Optional<Order>>>map(Batching::throwing)
                                    .orElse(Optional::empty));
        }
        return outcomes;
    }

    private static Map<Long, Order> byId(List<Order> orders) {
        return orders.stream().collect(Collectors.toMap(Order::id, order -> order, (first, _) -> first, HashMap::new));
    }
}
