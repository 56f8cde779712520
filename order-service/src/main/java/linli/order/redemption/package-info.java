/** Redemption: the buyer shows a code at the shop, and the shop's merchant enters it. */
@NullMarked
package linli.order.redemption;

import org.jspecify.annotations.NullMarked;
