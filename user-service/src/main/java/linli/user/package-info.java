/** user-service: users, their logins, sessions, profiles and check-ins. */
@NullMarked
package linli.user;

import org.jspecify.annotations.NullMarked;
