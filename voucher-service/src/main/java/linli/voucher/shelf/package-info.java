/** What a shop offers: merchants put vouchers on sale, and anyone sees them with what remains. */
@NullMarked
package linli.voucher.shelf;

import org.jspecify.annotations.NullMarked;
