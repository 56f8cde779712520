/** What other services ask about shops: who may act for one, and who owns it. */
@NullMarked
package linli.shop.access;

import org.jspecify.annotations.NullMarked;
