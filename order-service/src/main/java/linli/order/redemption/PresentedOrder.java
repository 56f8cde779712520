package linli.order.redemption;

import linli.order.orders.Order;

/** An order whose code was entered at a shop where it is good, by somebody who may redeem there. */
record PresentedOrder(Order order, long shopId, boolean shopOpen) {}
