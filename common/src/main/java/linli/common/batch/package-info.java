/** Turns many requests into few round trips. */
@NullMarked
package linli.common.batch;

import org.jspecify.annotations.NullMarked;
