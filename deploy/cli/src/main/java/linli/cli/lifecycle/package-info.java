/** The commands that start, stop and list a cluster's processes. */
@NullMarked
package linli.cli.lifecycle;

import org.jspecify.annotations.NullMarked;
