/** The command that runs the project's checks and tests. */
@NullMarked
package linli.cli.verify;

import org.jspecify.annotations.NullMarked;
