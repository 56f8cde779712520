/** Holds a sale's stock against Redis and against the orders in MySQL, so that anyone can check the promises. */
@NullMarked
package linli.voucher.audit;

import org.jspecify.annotations.NullMarked;
