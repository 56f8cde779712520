/** Balances the money. Each page is one statement, so it sees one moment and may run during a sale. */
@NullMarked
package linli.order.audit;

import org.jspecify.annotations.NullMarked;
