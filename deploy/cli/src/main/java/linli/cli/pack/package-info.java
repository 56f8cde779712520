/** The archive that runs Linli on a machine without its sources. */
@NullMarked
package linli.cli.pack;

import org.jspecify.annotations.NullMarked;
