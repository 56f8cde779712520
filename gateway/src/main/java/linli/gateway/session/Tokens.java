package linli.gateway.session;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import linli.common.api.Caller;
import linli.common.api.Sessions;
import linli.common.batch.GroupCommit;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Verifies tokens. Those that arrive together share one call to Redis. */
@Component
public class Tokens {
    private static final String BEARER = "Bearer ";

    private final Cache<String, Session> known = Caffeine.newBuilder()
            .maximumSize(200_000)
            .expireAfterAccess(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    private final GroupCommit<String, Optional<Session>> lookups =
            new GroupCommit<>(new GroupCommit.Limits(500, 20_000, Duration.ofSeconds(1)), this::lookUp);
    private final StringRedisTemplate redis;
    private final Renewals renewals;
    private final Revocations revocations;

    Tokens(StringRedisTemplate redis, Renewals renewals, Revocations revocations) {
        this.revocations = revocations;
        this.redis = redis;
        this.renewals = renewals;
    }

    /** Empty for a missing or unknown token. Fails if Redis does. */
    public Mono<Optional<Session>> verify(@Nullable String authorization) {
        var token = authorization == null ? "" : tokenIn(authorization);
        if (token.length() != Sessions.TOKEN_LENGTH) {
            return Mono.just(Optional.empty());
        }
        var session = known.getIfPresent(token);
        return session != null && session.isTrusted(revocations)
                ? Mono.just(Optional.of(session))
                : Mono.fromFuture(lookups.submit(token), true);
    }

    /** What the services know the session of a verified request by. */
    public static String hashIn(HttpHeaders headers) {
        return Sessions.hashOf(tokenIn(Objects.requireNonNull(headers.getFirst(HttpHeaders.AUTHORIZATION))));
    }

    static String tokenIn(String authorization) {
        boolean bearer = authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return (bearer ? authorization.substring(BEARER.length()) : authorization).strip();
    }

    private List<Optional<Session>> lookUp(List<String> tokens) {
        long asked = System.nanoTime();
        var keys = tokens.stream()
                .map(token -> Sessions.keyOf(Sessions.hashOf(token)))
                .toList();
        var callers = Objects.requireNonNull(redis.opsForValue().multiGet(keys));
        return IntStream.range(0, tokens.size())
                .mapToObj(i -> remember(tokens.get(i), keys.get(i), callers.get(i), asked))
                .toList();
    }

    private Optional<Session> remember(String token, String key, @Nullable String stored, long asked) {
        if (stored == null) {
            known.invalidate(token);
            return Optional.empty();
        }
        var caller = Caller.parse(stored);
        var session = known.get(token, _ -> new Session(Sessions.logIdOf(key), caller, asked));
        if (session.takeRenewal()) {
            renewals.request(key);
        }
        session.verified(caller, asked);
        return Optional.of(session);
    }
}
