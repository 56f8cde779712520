/** What other services may ask shop-service. */
@NullMarked
package linli.common.shop;

import org.jspecify.annotations.NullMarked;
