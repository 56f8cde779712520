/** Acts on orders whose time is up. The deadlines are in MySQL, so any number of instances can do it, and a restart forgets none. */
@NullMarked
package linli.order.deadline;

import org.jspecify.annotations.NullMarked;
