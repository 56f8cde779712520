/** Vouchers as MySQL keeps them: the source from which Redis gets a sale's terms. */
@NullMarked
package linli.voucher.catalog;

import org.jspecify.annotations.NullMarked;
