/** A shop's cashiers. */
@NullMarked
package linli.shop.staff;

import org.jspecify.annotations.NullMarked;
