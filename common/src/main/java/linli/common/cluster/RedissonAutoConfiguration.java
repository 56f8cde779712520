package linli.common.cluster;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.BaseConfig;
import org.redisson.config.BaseMasterSlaveServersConfig;
import org.redisson.config.Config;
import org.redisson.config.ReadMode;
import org.redisson.config.SubscriptionMode;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.data.redis.autoconfigure.DataRedisConnectionDetails;
import org.springframework.boot.data.redis.autoconfigure.DataRedisConnectionDetails.Node;
import org.springframework.context.annotation.Bean;

/** Points Redisson at whichever Redis {@code spring.data.redis} describes: one server, Sentinel or Cluster. */
@AutoConfiguration
@ConditionalOnClass(RedissonClient.class)
class RedissonAutoConfiguration {
    private static final int CONNECTIONS = 4;
    private static final int TIMEOUT_MILLIS = 1000;

    /** For locks and Bloom filters alone, so it is small. A dead holder's lock is free again within three seconds. */
    @Bean(destroyMethod = "shutdown")
    RedissonClient redisson(DataRedisConnectionDetails redis) {
        var config = new Config()
                .setLazyInitialization(true)
                .setThreads(1)
                .setNettyThreads(1)
                .setLockWatchdogTimeout(3000)
                // No promise rests on a lock, so a replica that lags or is down must not stop them.
                .setCheckLockSyncedSlaves(false)
                .setSlavesSyncTimeout(50)
                .setPassword(redis.getPassword())
                .setUsername(redis.getUsername());
        var servers = addServers(config, redis);
        servers.setConnectTimeout(TIMEOUT_MILLIS);
        servers.setTimeout(TIMEOUT_MILLIS);
        servers.setRetryAttempts(1);
        return Redisson.create(config);
    }

    private static BaseConfig<?> addServers(Config config, DataRedisConnectionDetails redis) {
        var sentinel = redis.getSentinel();
        if (sentinel != null) {
            return mastersOnly(config.useSentinelServers())
                    .addSentinelAddress(addressesOf(sentinel.getNodes(), redis))
                    .setMasterName(sentinel.getMaster())
                    .setSentinelUsername(sentinel.getUsername())
                    .setSentinelPassword(sentinel.getPassword())
                    .setDatabase(sentinel.getDatabase())
                    .setCheckSentinelsList(false);
        }
        var cluster = redis.getCluster();
        if (cluster != null) {
            return mastersOnly(config.useClusterServers())
                    .addNodeAddress(addressesOf(cluster.getNodes(), redis))
                    .setScanInterval(1000);
        }
        var single = requireNonNull(redis.getStandalone());
        return config.useSingleServer()
                .setAddress(addressesOf(List.of(new Node(single.getHost(), single.getPort())), redis)[0])
                .setDatabase(single.getDatabase())
                .setConnectionMinimumIdleSize(1)
                .setConnectionPoolSize(CONNECTIONS);
    }

    /** A replica's Bloom filter might lack the newest id, and deny it. */
    private static <T extends BaseMasterSlaveServersConfig<T>> T mastersOnly(T servers) {
        return servers.setReadMode(ReadMode.MASTER)
                .setSubscriptionMode(SubscriptionMode.MASTER)
                .setMasterConnectionMinimumIdleSize(1)
                .setMasterConnectionPoolSize(CONNECTIONS);
    }

    private static String[] addressesOf(List<Node> nodes, DataRedisConnectionDetails redis) {
        var scheme = redis.getSslBundle() == null ? "redis://" : "rediss://";
        return nodes.stream()
                .map(node -> scheme + node.host() + ":" + node.port())
                .toArray(String[]::new);
    }
}
