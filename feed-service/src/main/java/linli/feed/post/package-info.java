/** Posts: writing, editing and deleting them, and finding them by id or by author. */
@NullMarked
package linli.feed.post;

import org.jspecify.annotations.NullMarked;
