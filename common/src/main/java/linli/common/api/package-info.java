/** What clients see and what the gateway tells the services: the envelope, refusal codes, the caller and the headers. */
@NullMarked
package linli.common.api;

import org.jspecify.annotations.NullMarked;
