/** The files under {@code static/} on the class path, such as the pictures under {@code /imgs}. */
@NullMarked
package linli.gateway.assets;

import org.jspecify.annotations.NullMarked;
