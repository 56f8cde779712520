/** Orders as buyers and merchants see them. */
@NullMarked
package linli.order.book;

import org.jspecify.annotations.NullMarked;
