/**
 * Takes over an hmdp installation. Its data is loaded into a MySQL server that lives only for the import, and is checked
 * and reshaped there by SQL. Only the resulting rows reach Linli's databases, and no statement of a dump ever does.
 */
@NullMarked
package linli.cli.takeover;

import org.jspecify.annotations.NullMarked;
