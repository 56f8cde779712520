/** What other services may ask user-service. */
@NullMarked
package linli.common.user;

import org.jspecify.annotations.NullMarked;
