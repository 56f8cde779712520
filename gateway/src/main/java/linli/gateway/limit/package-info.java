/** Sentinel's limits. They count per gateway instance. */
@NullMarked
package linli.gateway.limit;

import org.jspecify.annotations.NullMarked;
