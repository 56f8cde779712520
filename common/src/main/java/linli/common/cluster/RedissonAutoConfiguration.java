package linli.common.cluster;

import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.data.redis.autoconfigure.DataRedisProperties;
import org.springframework.context.annotation.Bean;

@AutoConfiguration
@ConditionalOnClass(RedissonClient.class)
class RedissonAutoConfiguration {

    /** For locks and Bloom filters alone, so it is small. A dead holder's lock is free again within three seconds. */
    @Bean(destroyMethod = "shutdown")
    RedissonClient redisson(DataRedisProperties redis) {
        var config = new Config()
                .setLazyInitialization(true)
                .setThreads(1)
                .setNettyThreads(1)
                .setLockWatchdogTimeout(3000)
                .setPassword(redis.getPassword())
                .setUsername(redis.getUsername());
        config.useSingleServer()
                .setAddress("redis://" + redis.getHost() + ":" + redis.getPort())
                .setDatabase(redis.getDatabase())
                .setConnectionMinimumIdleSize(1)
                .setConnectionPoolSize(4)
                .setConnectTimeout(1000)
                .setTimeout(1000)
                .setRetryAttempts(1);
        return Redisson.create(config);
    }
}
