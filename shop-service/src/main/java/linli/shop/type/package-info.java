/** The types of shop: anyone lists them, and admins manage them. */
@NullMarked
package linli.shop.type;

import org.jspecify.annotations.NullMarked;
