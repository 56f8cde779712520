package linli.order.lifecycle;

import linli.order.orders.Order;

/** Who takes a step with each of several orders. */
@FunctionalInterface
public interface Actor {
    /** Each order's own buyer. */
    Actor BUYER = order -> new Action(order.userId(), null, null, null);

    Actor LINLI = _ -> new Action(null, null, null, null);

    Action actionOn(Order order);
}
