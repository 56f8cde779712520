/** The sample shops of a new home, and a flash sale to watch. */
@NullMarked
package linli.cli.demo;

import org.jspecify.annotations.NullMarked;
