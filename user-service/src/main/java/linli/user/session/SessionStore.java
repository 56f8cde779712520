package linli.user.session;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Sessions;
import linli.common.batch.Pipeline;
import linli.common.cache.ChangeLog;
import linli.user.session.SessionMapper.Session;
import org.springframework.data.redis.connection.RedisStringCommands.SetOption;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.types.Expiration;
import org.springframework.stereotype.Component;

/**
 * Keeps the index listing every session whose token is out. Redis is written first both ways: a token is given out only
 * once it is listed, and a row is deleted only once its session is gone.
 */
@Component
public class SessionStore {
    private static final int MOST_A_USER = 10;

    private final SecureRandom random = new SecureRandom();
    private final SessionMapper index;
    private final StringRedisTemplate redis;
    private final ChangeLog log;

    SessionStore(SessionMapper index, StringRedisTemplate redis) {
        this.index = index;
        this.redis = redis;
        this.log = new ChangeLog(Sessions.LOG, redis);
    }

    /** Returns the token. A user who has too many sessions loses the oldest. */
    public String open(Caller user) {
        var token = openEach(List.of(user)).getFirst();
        close(index.newestFirst(user.id()).stream().skip(MOST_A_USER).toList());
        return token;
    }

    /** Opens a session for each user, however many they have, and returns their tokens in the same order. */
    public List<String> openEach(List<Caller> users) {
        var tokens = Stream.generate(this::newToken).limit(users.size()).toList();
        var sessions = IntStream.range(0, users.size())
                .mapToObj(i -> new Session(users.get(i).id(), Sessions.hashOf(tokens.get(i))))
                .toList();
        Pipeline.run(redis, () -> {
            for (int i = 0; i < users.size(); i++) {
                var key = Sessions.keyOf(sessions.get(i).tokenHash());
                redis.opsForValue().set(key, users.get(i).format(), Sessions.LIFETIME);
            }
        });
        index.insertAll(sessions);
        return tokens;
    }

    /** Gives all of this user's open sessions the role. */
    public void rewrite(Caller user) {
        byte[] value = user.format().getBytes(StandardCharsets.UTF_8);
        for (var hash : index.newestFirst(user.id())) {
            byte[] key = Sessions.keyOf(hash).getBytes(StandardCharsets.UTF_8);
            redis.execute((RedisCallback<Boolean>) connection ->
                    connection.stringCommands().set(key, value, Expiration.keepTtl(), SetOption.ifPresent()));
            tellGateways(List.of(hash));
        }
    }

    /** Who those of the sessions that are open stand for, by token hash. */
    public Map<String, Caller> inRedis(List<String> tokenHashes) {
        var values = Objects.requireNonNull(redis.opsForValue()
                .multiGet(tokenHashes.stream().map(Sessions::keyOf).toList()));
        var callers = new HashMap<String, Caller>();
        for (int i = 0; i < values.size(); i++) {
            var value = values.get(i);
            if (value != null) {
                callers.put(tokenHashes.get(i), Caller.parse(value));
            }
        }
        return callers;
    }

    /** Who they should stand for. Those that have been closed are left out. */
    public Map<String, Caller> inIndex(List<String> tokenHashes) {
        return index.among(tokenHashes).stream()
                .collect(Collectors.toMap(SessionMapper.Listed::tokenHash, it -> new Caller(it.userId(), it.role())));
    }

    public void closeOthers(long userId, String keptHash) {
        close(index.newestFirst(userId).stream()
                .filter(hash -> !hash.equals(keptHash))
                .toList());
    }

    public void close(List<String> tokenHashes) {
        if (!tokenHashes.isEmpty()) {
            redis.delete(tokenHashes.stream().map(Sessions::keyOf).toList());
            tellGateways(tokenHashes);
            index.deleteAll(tokenHashes);
        }
    }

    private void tellGateways(List<String> tokenHashes) {
        log.add(
                tokenHashes.stream().map(Sessions::keyOf).map(Sessions::logIdOf).toList(),
                List.of(Sessions.LOG + "nothing"));
    }

    private String newToken() {
        var bytes = new byte[Sessions.TOKEN_LENGTH / 2];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
