/** The till: the buyer shows a code at a shop, and its manager, a cashier or a key previews and redeems it. */
@NullMarked
package linli.order.redemption;

import org.jspecify.annotations.NullMarked;
