/** What feed-service tells user-service about who follows whom. */
@NullMarked
package linli.common.follow;

import org.jspecify.annotations.NullMarked;
