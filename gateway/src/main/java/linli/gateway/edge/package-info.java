/** Answers from memory what the services have marked as the same for everybody, for at most a second. */
@NullMarked
package linli.gateway.edge;

import org.jspecify.annotations.NullMarked;
