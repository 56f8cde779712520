/** Remembers which vouchers' orders must be gone through after a closure or an amendment, and where to go on after a crash. */
@NullMarked
package linli.order.recheck;

import org.jspecify.annotations.NullMarked;
