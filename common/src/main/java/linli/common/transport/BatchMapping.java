package linli.common.transport;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a controller method that is called once for all the calls of a batch that differ only in who sent them. It takes
 * a {@code List<Requester>}, and returns a list with one reply for each. Those calls succeed, fail and wait together, so
 * use it only where a measurement shows that the plain form costs too much.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface BatchMapping {}
