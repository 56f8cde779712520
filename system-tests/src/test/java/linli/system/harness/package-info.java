/** The cluster that the system tests share, the people and sales that they make, and the linli command. */
@NullMarked
package linli.system.harness;

import org.jspecify.annotations.NullMarked;
