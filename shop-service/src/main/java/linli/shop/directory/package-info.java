/** Shops: anyone reads them, and a merchant owns those that they create. */
@NullMarked
package linli.shop.directory;

import org.jspecify.annotations.NullMarked;
