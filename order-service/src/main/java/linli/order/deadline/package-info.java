/** Takes the steps that nobody asks for one by one: those due to a deadline, a closure or an amendment. All that decides them is in MySQL, so any number of instances can do it, and a restart forgets nothing. */
@NullMarked
package linli.order.deadline;

import org.jspecify.annotations.NullMarked;
