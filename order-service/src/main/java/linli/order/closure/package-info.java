/** Keeps a copy of each shop's status, and says which orders a shop's closure ends and how far it has come. */
@NullMarked
package linli.order.closure;

import org.jspecify.annotations.NullMarked;
