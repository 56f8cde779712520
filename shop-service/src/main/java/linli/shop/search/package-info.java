/** Shops by a part of their name. */
@NullMarked
package linli.shop.search;

import org.jspecify.annotations.NullMarked;
