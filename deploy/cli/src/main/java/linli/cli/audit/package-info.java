/** Checks that every sale keeps the promises: no unit oversold, none leaked, no buyer served twice. */
@NullMarked
package linli.cli.audit;

import org.jspecify.annotations.NullMarked;
