/** Turns a token or a shop's key into a caller. Redis decides about tokens, and user-service about keys. Their word is never over a second old, and without it the call is refused. */
@NullMarked
package linli.gateway.session;

import org.jspecify.annotations.NullMarked;
