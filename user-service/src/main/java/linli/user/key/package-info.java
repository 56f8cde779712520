/** Keys with which a merchant's own programs act for one shop. Only their hashes are stored, in MySQL alone. */
@NullMarked
package linli.user.key;

import org.jspecify.annotations.NullMarked;
