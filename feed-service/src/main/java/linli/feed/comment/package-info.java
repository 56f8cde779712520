/** Comments, two levels deep. They are written under their post's lock, so every count is true. */
@NullMarked
package linli.feed.comment;

import org.jspecify.annotations.NullMarked;
