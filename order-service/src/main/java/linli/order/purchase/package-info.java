/** Buying an ordinary voucher, which has no stock and no limit a buyer. */
@NullMarked
package linli.order.purchase;

import org.jspecify.annotations.NullMarked;
