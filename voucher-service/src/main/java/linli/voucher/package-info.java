/** voucher-service: vouchers, and the Redis filter in front of every flash sale. */
@NullMarked
package linli.voucher;

import org.jspecify.annotations.NullMarked;
