/**
 * The one cache of rows by id: this process, then Redis, then MySQL. Begin at {@link linli.common.cache.Caches}.
 *
 * <p>Redis shows a write before its writer is answered, and every process within a second. A key has one loader at a
 * time in the whole cluster, and a loader that was overtaken by a write stores nothing.
 */
@NullMarked
package linli.common.cache;

import org.jspecify.annotations.NullMarked;
