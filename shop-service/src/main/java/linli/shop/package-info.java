/** shop-service: shops, their owners, staff and types, the ways to find them, and their visitors. */
@NullMarked
package linli.shop;

import org.jspecify.annotations.NullMarked;
