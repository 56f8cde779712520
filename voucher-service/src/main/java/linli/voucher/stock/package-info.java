/** A sale's state in Redis: its terms, who holds a unit, and the journal of claims that await their verdict. All of it but the journal can be rebuilt from MySQL, and safety depends on none of it. */
@NullMarked
package linli.voucher.stock;

import org.jspecify.annotations.NullMarked;
