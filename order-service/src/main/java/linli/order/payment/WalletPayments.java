package linli.order.payment;

import java.time.Clock;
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
import java.util.stream.IntStream;
import linli.common.api.Refusal;
import linli.common.batch.Batching;
import linli.common.sql.SqlIdList;
import linli.order.OrderCode;
import linli.order.lifecycle.Actor;
import linli.order.lifecycle.Lifecycle;
import linli.order.lifecycle.Step;
import linli.order.lifecycle.WrongStatusRefusals;
import linli.order.orders.Order;
import linli.order.orders.Orders;
import linli.order.orders.Status;
import linli.order.pool.ConnectionPool;
import linli.order.wallet.WalletEntry;
import linli.order.wallet.Wallets;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Pays orders from their buyers' wallets. Payments that arrive together share one transaction. */
@Service
class WalletPayments {
    private record Request(long orderId, long buyer) {}

    private final Orders orders;
    private final Wallets wallets;
    private final Lifecycle lifecycle;
    private final Clock clock;
    private final Function<Request, Order> batcher;

    WalletPayments(Orders orders, Wallets wallets, Lifecycle lifecycle, TransactionTemplate transactions, Clock clock) {
        this.orders = orders;
        this.wallets = wallets;
        this.lifecycle = lifecycle;
        this.clock = clock;
        this.batcher = Batching.ofOutcomes(
                Batching.OVERLAPPING,
                requests -> ConnectionPool.PAYMENTS.call(() -> transactions.execute(_ -> payAll(requests))));
    }

    /** Returns the paid order, or refuses. */
    Order pay(long orderId, long buyer) {
        return batcher.apply(new Request(orderId, buyer));
    }

    /** The requests are decided in turn, so two for one order, or from one wallet, cannot spend the same money. */
    private List<Supplier<Order>> payAll(List<Request> requests) {
        var now = clock.instant();
        var locked = byId(orders.lockAll(SqlIdList.of(requests, Request::orderId)));
        var balances = new HashMap<>(wallets.lock(SqlIdList.of(requests, Request::buyer)));

        var paying = new LinkedHashMap<Long, Order>();
        var refusals = new ArrayList<Optional<Refusal>>();
        for (var request : requests) {
            var order = locked.get(request.orderId());
            Refusal refusal = null;
            if (order == null || order.userId() != request.buyer()) {
                refusal = new Refusal(OrderCode.ORDER_NOT_FOUND);
            } else if (!order.isPayableAt(now)) {
                refusal = PaymentRefusals.of(order, now, clock.getZone());
            } else if (paying.containsKey(order.id())) {
                refusal = WrongStatusRefusals.of(order, Status.PAID, clock.getZone());
            } else if (balances.getOrDefault(order.userId(), 0L) < order.payValue()) {
                refusal = new Refusal(OrderCode.INSUFFICIENT_BALANCE);
            } else {
                balances.merge(order.userId(), -order.payValue(), Long::sum);
                paying.put(order.id(), order);
            }
            refusals.add(Optional.ofNullable(refusal));
        }
        var due = List.copyOf(paying.values());
        wallets.post(due.stream().map(WalletEntry::paymentOf).toList());
        lifecycle.take(Step.PAY_BY_WALLET, due, Actor.BUYER);

        var paid = byId(orders.findAll(SqlIdList.of(due, Order::id)));
        return IntStream.range(0, requests.size())
                .mapToObj(i -> refusals.get(i)
                        .<Supplier<Order>>map(Batching::throwing)
                        .orElse(() ->
                                Objects.requireNonNull(paid.get(requests.get(i).orderId()))))
                .toList();
    }

    private static Map<Long, Order> byId(List<Order> orders) {
        return orders.stream().collect(Collectors.toMap(Order::id, order -> order));
    }
}
