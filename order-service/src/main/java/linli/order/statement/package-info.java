/** What a shop took, gave back and redeemed each day. A day's figures change in the transaction of the step that they count. */
@NullMarked
package linli.order.statement;

import org.jspecify.annotations.NullMarked;
