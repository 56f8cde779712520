/** Fault drills: clients record every answer of a sale that is struck by a fault, and a checker holds them against MySQL. */
@NullMarked
package linli.system.drill;

import org.jspecify.annotations.NullMarked;
