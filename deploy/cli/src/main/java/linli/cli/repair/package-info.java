/** An operator's commands, over the admin's repair calls. */
@NullMarked
package linli.cli.repair;

import org.jspecify.annotations.NullMarked;
