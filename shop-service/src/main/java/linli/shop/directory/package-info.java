/** Shops by id: anyone reads them, their merchant or an admin edits them, and order-service moves their sales. */
@NullMarked
package linli.shop.directory;

import org.jspecify.annotations.NullMarked;
