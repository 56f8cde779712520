package linli.common.cache;

import java.util.List;
import java.util.stream.Stream;
import linli.common.batch.Scripts;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/** The latest ids that have changed, in Redis. A process that follows it may keep its own copies for long. */
public final class ChangeLog {
    private static final int LENGTH = 20_000;
    private static final RedisScript<List<String>> EVICT = Scripts.listing("cache/evict");
    private static final RedisScript<List<String>> CHANGES = Scripts.listing("cache/changes");

    /** A place in the log, named by the random token of the change that was then the latest. */
    public record Position(String token, long count) {
        public static final Position UNKNOWN = new Position("", 0);
    }

    /** {@code ids} is null if the log has lost the position asked for. */
    public record Changes(Position position, @Nullable List<Long> ids) {}

    private final List<String> keys;
    private final StringRedisTemplate redis;

    /** The prefix must have a hash tag. */
    public ChangeLog(String prefix, StringRedisTemplate redis) {
        this.keys = List.of(prefix + "changes", prefix + "changes:count");
        this.redis = redis;
    }

    /** Logs one id or more, and in the same step deletes one key or more, which have the log's hash tag. */
    public void add(List<Long> ids, List<String> outdated) {
        var arguments = Stream.concat(Stream.of(SharedLayer.newToken(), LENGTH), ids.stream());
        redis.execute(
                EVICT,
                Stream.concat(keys.stream(), outdated.stream()).toList(),
                arguments.map(String::valueOf).toArray());
    }

    public Changes since(Position position) {
        var reply =
                redis.execute(CHANGES, keys, position.token(), Long.toString(position.count()), SharedLayer.newToken());
        var now = new Position(reply.get(0), Long.parseLong(reply.get(1)));
        return new Changes(
                now,
                reply.get(2).equals("LOST")
                        ? null
                        : reply.stream().skip(3).map(Long::valueOf).toList());
    }

    /** Every follower then drops all its copies. */
    void clear() {
        redis.unlink(keys);
    }
}
