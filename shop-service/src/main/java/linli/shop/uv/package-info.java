/** Unique visitors of a shop, by day. A flush of Redis loses at most the last two minutes. */
@NullMarked
package linli.shop.uv;

import org.jspecify.annotations.NullMarked;
