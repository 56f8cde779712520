/** Each reader's feed: an inbox in Redis, merged with the timelines of authors who are pulled, and MySQL behind both. Start at {@link linli.feed.inbox.Feed}. */
@NullMarked
package linli.feed.inbox;

import org.jspecify.annotations.NullMarked;
