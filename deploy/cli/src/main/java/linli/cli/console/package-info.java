/** The commands that look inside a cluster: its logs and its servers' own clients. */
@NullMarked
package linli.cli.console;

import org.jspecify.annotations.NullMarked;
