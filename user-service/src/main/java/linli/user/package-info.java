/** user-service: users, their roles and their sessions. */
@NullMarked
package linli.user;

import org.jspecify.annotations.NullMarked;
