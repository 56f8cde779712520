/** The two ways to a service: one request through Spring Cloud Gateway's routes, or many in a bundle. */
@NullMarked
package linli.gateway.forward;

import org.jspecify.annotations.NullMarked;
