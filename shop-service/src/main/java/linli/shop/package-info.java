/** shop-service: shops, their owners and their types. */
@NullMarked
package linli.shop;

import org.jspecify.annotations.NullMarked;
