package linli.order.lifecycle;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.common.batch.Batching;
import linli.common.batch.GroupCommit;
import linli.common.sql.SqlIdList;
import linli.order.orders.Order;
import linli.order.orders.Orders;
import linli.order.pool.ConnectionPool;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Lets callers who ask for the same step at the same time share one transaction. Alone, each would hold a connection
 * while it waited for its sale's ledger row, and one sale's callers would use up the pool.
 */
public final class StepBatcher {
    private record Request(long orderId, Action action) {}

    /** Cancellations and refunds each have a batcher, and no lane should wait for a connection. */
    private static final int LANES = ConnectionPool.STEPS.connections() / 2;

    private static final GroupCommit.Limits LIMITS = new GroupCommit.Limits(256, 4096, Duration.ofSeconds(3));

    /** A voucher always uses the same lane, so a row that is held stops only that lane. */
    private final List<Function<Request, Order>> lanes = Stream.generate(
                    () -> Batching.<Request, Order>ofOutcomes(LIMITS, this::serve))
            .limit(LANES)
            .toList();

    private final Step step;
    private final BiConsumer<List<Order>, Actor> work;
    private final Orders orders;
    private final TransactionTemplate transactions;
    private final Clock clock;

    /** {@code work} takes the step with locked orders that it suits. */
    public StepBatcher(
            Step step,
            BiConsumer<List<Order>, Actor> work,
            Orders orders,
            TransactionTemplate transactions,
            Clock clock) {
        this.step = step;
        this.work = work;
        this.orders = orders;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** Returns the order as it is afterwards, or refuses. It must be known that the caller may act on this order. */
    public Order take(Order order, Action action) {
        var lane = lanes.get(Math.floorMod(order.voucherId(), LANES));
        return lane.apply(new Request(order.id(), action));
    }

    private List<Supplier<Order>> serve(List<Request> requests) {
        return ConnectionPool.STEPS.call(() -> transactions.execute(_ -> takeAll(requests)));
    }

    /** Of several requests about one order, the first wins. */
    private List<Supplier<Order>> takeAll(List<Request> requests) {
        var ids = SqlIdList.of(requests, Request::orderId);
        var suited = orders.lockAll(ids).stream().filter(step::suits).toList();
        var actors =
                requests.stream().collect(Collectors.toMap(Request::orderId, Request::action, (first, _) -> first));
        work.accept(suited, order -> Objects.requireNonNull(actors.get(order.id())));

        var unanswered = suited.stream().map(Order::id).collect(Collectors.toCollection(HashSet::new));
        var afterwards = orders.findAll(ids).stream().collect(Collectors.toMap(Order::id, order -> order));
        var results = new ArrayList<Supplier<Order>>();
        for (var request : requests) {
            var order = Objects.requireNonNull(afterwards.get(request.orderId()));
            results.add(
                    unanswered.remove(order.id())
                            ? () -> order
                            : Batching.throwing(WrongStatusRefusals.of(order, order.status(), clock.getZone())));
        }
        return results;
    }
}
