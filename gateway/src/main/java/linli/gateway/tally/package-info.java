/** Tells shop-service who has opened which shop, since it never sees the visits that the edge cache answers. */
@NullMarked
package linli.gateway.tally;

import org.jspecify.annotations.NullMarked;
