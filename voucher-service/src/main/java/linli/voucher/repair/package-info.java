/** An operator's view of what waits in the whole cluster, and the messages that were parked. For admins alone. */
@NullMarked
package linli.voucher.repair;

import org.jspecify.annotations.NullMarked;
