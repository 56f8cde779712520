/** The allow-list of calls, the two mounts, and what travels on to a service. */
@NullMarked
package linli.gateway.route;

import org.jspecify.annotations.NullMarked;
