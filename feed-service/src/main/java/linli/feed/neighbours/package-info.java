/** What this service knows of the users and shops that other services own. */
@NullMarked
package linli.feed.neighbours;

import org.jspecify.annotations.NullMarked;
