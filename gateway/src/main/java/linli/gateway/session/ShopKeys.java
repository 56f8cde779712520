package linli.gateway.session;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import linli.common.api.Caller;
import linli.common.api.Sessions;
import linli.common.batch.GroupCommit;
import linli.common.discovery.ReplicaHealth;
import linli.common.transport.Batch;
import linli.common.user.ShopKeyApi;
import linli.gateway.answer.Answer;
import linli.gateway.forward.Batcher;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * Verifies shops' keys. They are few and must outlive a flush of Redis, so user-service is asked instead, about each key
 * once a second. However many keys arrive, one call is under way at a time.
 */
@Component
public class ShopKeys {
    private static final String SERVICE = "user-service";
    private static final TypeReference<Map<String, String>> CALLERS = new TypeReference<>() {};

    /** By hash. */
    private final Cache<String, Session> known = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterWrite(Duration.ofSeconds(1))
            .executor(Runnable::run)
            .build();

    private final GroupCommit<String, Optional<Session>> lookups =
            new GroupCommit<>(new GroupCommit.Limits(500, 20_000, Duration.ofSeconds(1)), this::lookUp);

    private final Batcher batcher;
    private final ReplicaHealth replicas;

    ShopKeys(Batcher batcher, ReplicaHealth replicas) {
        this.batcher = batcher;
        this.replicas = replicas;
    }

    /** Empty for anything but a valid key. Fails if user-service does. */
    public Mono<Optional<Session>> verify(@Nullable String authorization) {
        var key = authorization == null ? "" : Tokens.tokenIn(authorization);
        if (!key.startsWith(ShopKeyApi.KEY_PREFIX)) {
            return Mono.just(Optional.empty());
        }
        var hash = Sessions.hashOf(key);
        var session = known.getIfPresent(hash);
        return session != null && session.wasJustVerified()
                ? Mono.just(Optional.of(session))
                : Mono.fromFuture(lookups.submit(hash), true);
    }

    private List<Optional<Session>> lookUp(List<String> hashes) {
        long asked = System.nanoTime();
        var callers = ask(hashes.stream().distinct().toList());
        return hashes.stream()
                .map(hash -> Optional.ofNullable(callers.get(hash)).map(caller -> remember(hash, caller, asked)))
                .toList();
    }

    private Session remember(String hash, String caller, long askedNanos) {
        var session = new Session(Sessions.logIdOf(hash), Caller.parse(caller), askedNanos);
        known.put(hash, session);
        return session;
    }

    private Map<String, String> ask(List<String> hashes) {
        var call = new Batch.Call(
                "POST",
                ShopKeyApi.PATH,
                null,
                Map.of(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE),
                JsonMapper.shared().writeValueAsBytes(hashes));
        return batcher.send(SERVICE, call, failed -> replicas.drop(SERVICE, failed))
                .retryWhen(Retry.max(ReplicaHealth.MOST_TRIES - 1).filter(IOException.class::isInstance))
                .map(ShopKeys::callersIn)
                .blockOptional()
                .orElseThrow();
    }

    private static Map<String, String> callersIn(Answer answer) {
        if (answer.status() != 200) {
            throw new IllegalStateException("A look-up of keys was answered " + answer.status());
        }
        return JsonMapper.shared().readValue(answer.body(), CALLERS);
    }
}
