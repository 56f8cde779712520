/** How a phone's owner gets a session: an SMS code or a password. Its limits hold across instances, and it fails closed. */
@NullMarked
package linli.user.login;

import org.jspecify.annotations.NullMarked;
