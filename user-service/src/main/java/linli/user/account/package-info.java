/** Users: their phones, roles and public faces. A change of role reaches every open session. */
@NullMarked
package linli.user.account;

import org.jspecify.annotations.NullMarked;
