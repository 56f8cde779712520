package linli.common.batch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.RedisOperations;
import org.springframework.data.redis.core.SessionCallback;
import org.springframework.data.redis.core.StringRedisTemplate;

/** Sends many Redis commands in one round trip. They may touch different slots, and all must end within one time-out. */
public final class Pipeline {

    private Pipeline() {}

    /** Calls on {@code redis} inside {@code commands} return null; their replies are returned here, in order. */
    public static List<Object> run(StringRedisTemplate redis, Runnable commands) {
        return redis.executePipelined(new SessionCallback<@Nullable Object>() {
            @Override
            public <K, V> @Nullable Object execute(RedisOperations<K, V> operations) {
                commands.run();
                return null;
            }
        });
    }
}
