/** More than one of everything: replicas, Redis Sentinel, Redis Cluster, a RabbitMQ cluster, and Nacos. */
@NullMarked
package linli.system.topology;

import org.jspecify.annotations.NullMarked;
