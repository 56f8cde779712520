/** Writes every answer, whether it comes from a service, from the edge cache or from a failure in the gateway. */
@NullMarked
package linli.gateway.answer;

import org.jspecify.annotations.NullMarked;
