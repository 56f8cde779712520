/** Money in and out: payment by wallet or Alipay, and refunds. Money moves in the transaction of the order's step, or, at Alipay, by calls that are safe to repeat. */
@NullMarked
package linli.order.payment;

import org.jspecify.annotations.NullMarked;
