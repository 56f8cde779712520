/** order-service: orders and the stock ledger. MySQL here has the last word on every sale. */
@NullMarked
package linli.order;

import org.jspecify.annotations.NullMarked;
