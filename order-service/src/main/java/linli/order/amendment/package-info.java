/** Records what a merchant changes about orders that were already placed: a later {@code useBy}, or a withdrawal. */
@NullMarked
package linli.order.amendment;

import org.jspecify.annotations.NullMarked;
