/** The state machine of an order. Every change of status goes through {@link linli.order.life.Lifecycle}. */
@NullMarked
package linli.order.life;

import org.jspecify.annotations.NullMarked;
