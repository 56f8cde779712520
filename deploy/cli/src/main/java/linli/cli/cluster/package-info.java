/** Runs MySQL, Redis, RabbitMQ and the services as detached processes on loopback, with all state in one home. */
@NullMarked
package linli.cli.cluster;

import org.jspecify.annotations.NullMarked;
