/** The one door to the cluster. It holds no business rules; {@link linli.gateway.Entrance} is the way in. */
@NullMarked
package linli.gateway;

import org.jspecify.annotations.NullMarked;
