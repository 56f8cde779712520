/** What a page has to know about this installation before anybody logs in. */
@NullMarked
package linli.user.platform;

import org.jspecify.annotations.NullMarked;
