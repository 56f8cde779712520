/** What likes and follows have in common: numbered changes in MySQL, and sorted sets in Redis that catch up with them. */
@NullMarked
package linli.feed.link;

import org.jspecify.annotations.NullMarked;
