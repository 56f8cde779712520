/** Shops, their cache and the ways to find them, through the gateway. */
@NullMarked
package linli.system.shop;

import org.jspecify.annotations.NullMarked;
