/** Lets a running service catch up with rows that were loaded into its schema by SQL, as an import does. */
@NullMarked
package linli.common.bulk;

import org.jspecify.annotations.NullMarked;
