/** Who follows whom. Both people's counts move in the transaction that changes a follow, and reach user-service as facts. */
@NullMarked
package linli.feed.follow;

import org.jspecify.annotations.NullMarked;
