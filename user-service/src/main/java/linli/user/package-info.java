/** user-service: users, their logins, sessions, profiles and check-ins, merchants' applications, and shops' keys. */
@NullMarked
package linli.user;

import org.jspecify.annotations.NullMarked;
