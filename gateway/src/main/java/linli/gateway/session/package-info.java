/** Turns a token into a caller. Redis decides, its word is never over a second old, and without it nobody is logged in. */
@NullMarked
package linli.gateway.session;

import org.jspecify.annotations.NullMarked;
