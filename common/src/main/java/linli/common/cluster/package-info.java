/** What the gateway and every service need to be members of one cluster. */
@NullMarked
package linli.common.cluster;

import org.jspecify.annotations.NullMarked;
