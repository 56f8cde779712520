package linli.user.session;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Sessions;
import linli.common.batch.Pipeline;
import linli.user.session.SessionMapper.Session;
import org.springframework.data.redis.connection.RedisStringCommands.SetOption;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.types.Expiration;
import org.springframework.stereotype.Component;

@Component
public class SessionStore {
    private final SecureRandom random = new SecureRandom();
    private final SessionMapper index;
    private final StringRedisTemplate redis;

    SessionStore(SessionMapper index, StringRedisTemplate redis) {
        this.index = index;
        this.redis = redis;
    }

    /** Opens a session for each user, and returns their tokens in the same order. */
    public List<String> open(List<Caller> users) {
        var tokens = Stream.generate(this::newToken).limit(users.size()).toList();
        var sessions = IntStream.range(0, users.size())
                .mapToObj(i -> new Session(users.get(i).id(), Sessions.hashOf(tokens.get(i))))
                .toList();
        // The index first: a session that it did not list could never be demoted.
        index.insertAll(sessions);
        Pipeline.run(redis, () -> {
            for (int i = 0; i < users.size(); i++) {
                var key = Sessions.keyOf(sessions.get(i).tokenHash());
                redis.opsForValue().set(key, users.get(i).format(), Sessions.LIFETIME);
            }
        });
        return tokens;
    }

    /** Gives all of this user's open sessions the role, and forgets those that have ended. */
    public void rewrite(Caller user) {
        for (var hash : index.tokenHashesOf(user.id())) {
            byte[] key = Sessions.keyOf(hash).getBytes(StandardCharsets.UTF_8);
            byte[] value = user.format().getBytes(StandardCharsets.UTF_8);
            var stillOpen = redis.execute((RedisCallback<Boolean>) connection ->
                    connection.stringCommands().set(key, value, Expiration.keepTtl(), SetOption.ifPresent()));
            if (Boolean.FALSE.equals(stillOpen)) {
                index.delete(user.id(), hash);
            }
        }
    }

    private String newToken() {
        var bytes = new byte[Sessions.TOKEN_LENGTH / 2];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
