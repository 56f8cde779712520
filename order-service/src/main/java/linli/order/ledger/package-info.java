/** The stock ledger: it judges claims, writes their orders, and tells voucher-service what is committed. */
@NullMarked
package linli.order.ledger;

import org.jspecify.annotations.NullMarked;
