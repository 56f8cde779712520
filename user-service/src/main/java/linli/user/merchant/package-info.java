/** Applications to become a merchant, the admins' decisions on them, and the list of merchants. */
@NullMarked
package linli.user.merchant;

import org.jspecify.annotations.NullMarked;
