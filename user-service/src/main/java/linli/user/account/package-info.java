/** Users and their roles. */
@NullMarked
package linli.user.account;

import org.jspecify.annotations.NullMarked;
