/** Shops of one type: by distance, by rank, or by id. A page costs the same however many shops are in range. */
@NullMarked
package linli.shop.nearby;

import org.jspecify.annotations.NullMarked;
