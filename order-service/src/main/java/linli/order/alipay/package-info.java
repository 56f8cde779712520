/** Speaks to Alipay, and believes only what Alipay has signed. It keeps no state and leaves retries to its caller. */
@NullMarked
package linli.order.alipay;

import org.jspecify.annotations.NullMarked;
