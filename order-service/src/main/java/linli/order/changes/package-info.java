/**
 * A shop's feed of changes to its orders. {@link linli.order.orders.OrderChanges} records them without a position. They
 * get one here, only after they have been committed, so a change that commits late lands behind every cursor given out.
 */
@NullMarked
package linli.order.changes;

import org.jspecify.annotations.NullMarked;
