/** A shop's status and owner, of which other services keep copies. A user who loses the merchant role keeps no open shop. */
@NullMarked
package linli.shop.state;

import org.jspecify.annotations.NullMarked;
