/** Users: their phones, roles and public faces. A session never outlives the role that it was opened with. */
@NullMarked
package linli.user.account;

import org.jspecify.annotations.NullMarked;
