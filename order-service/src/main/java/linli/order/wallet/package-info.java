/** Wallets. A balance is the sum of its ledger's entries, which are only ever added, and is never below zero. */
@NullMarked
package linli.order.wallet;

import org.jspecify.annotations.NullMarked;
