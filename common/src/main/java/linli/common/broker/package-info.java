/** How every service uses RabbitMQ. */
@NullMarked
package linli.common.broker;

import org.jspecify.annotations.NullMarked;
