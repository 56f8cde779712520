/** Development aids. They exist only under the local profile, and the gateway never routes to them. */
@NullMarked
package linli.user.dev;

import org.jspecify.annotations.NullMarked;
