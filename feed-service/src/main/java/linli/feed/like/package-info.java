/** Likes. A post's count moves in the transaction that changes its likers, under the post's lock, so the two never part. */
@NullMarked
package linli.feed.like;

import org.jspecify.annotations.NullMarked;
