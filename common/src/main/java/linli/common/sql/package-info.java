/** What the mappers share. */
@NullMarked
package linli.common.sql;

import org.jspecify.annotations.NullMarked;
