/** Posts as their readers see them: one by one, and in the lists of the most liked, of an author and of a shop. */
@NullMarked
package linli.feed.blog;

import org.jspecify.annotations.NullMarked;
