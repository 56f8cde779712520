/** A local Alipay for tests. It follows Alipay's documentation and shares no code with the SDK, so each checks the other. */
@NullMarked
package linli.order.alipay.standin;

import org.jspecify.annotations.NullMarked;
