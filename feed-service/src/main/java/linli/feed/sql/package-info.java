/** What the mappers of this service share. */
@NullMarked
package linli.feed.sql;

import org.jspecify.annotations.NullMarked;
