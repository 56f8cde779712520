/** The entry point of the linli command, which lists the subcommands and reports their failures. */
@NullMarked
package linli.cli;

import org.jspecify.annotations.NullMarked;
