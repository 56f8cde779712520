/** Sessions: a random token whose hash leads, in Redis, to a user and a role. The gateway checks and renews them. */
@NullMarked
package linli.user.session;

import org.jspecify.annotations.NullMarked;
