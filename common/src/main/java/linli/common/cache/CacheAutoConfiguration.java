package linli.common.cache;

import org.redisson.api.RedissonClient;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Import;

@AutoConfiguration
@ConditionalOnClass(RedissonClient.class)
@Import({RedisRestartRecovery.class, Caches.class})
class CacheAutoConfiguration {}
