/** The private cluster that the system tests share, and the means to drive the linli command against it. */
@NullMarked
package linli.system.harness;

import org.jspecify.annotations.NullMarked;
