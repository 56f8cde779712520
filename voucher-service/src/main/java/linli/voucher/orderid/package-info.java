/** Order ids: 64 bits, in the order of time, and unique whatever happens to Redis or the clock. */
@NullMarked
package linli.voucher.orderid;

import org.jspecify.annotations.NullMarked;
