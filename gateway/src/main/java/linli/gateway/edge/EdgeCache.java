package linli.gateway.edge;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import linli.common.api.Headers;
import linli.common.api.Language;
import linli.common.batch.GroupCommit;
import linli.common.monitor.Counters;
import linli.gateway.answer.Answer;
import linli.gateway.route.Visit;
import linli.gateway.session.Session;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/**
 * Merchants and admins are never answered from here, nor is anybody who has only just written. A
 * service can except more users by naming a Redis hash, which is how a sale's winners are kept from "sold out" on every
 * gateway at once.
 */
@Component
public class EdgeCache {
    private static final int MAX_BYTES = 32 << 20;
    private static final int BYTES_AN_ENTRY = 512;

    public record Key(
            String endpoint, String path, @Nullable String query, Language language) {

        public static Key of(Visit visit, ServerHttpRequest request) {
            return new Key(
                    visit.endpoint().name(),
                    visit.target().path(),
                    request.getURI().getRawQuery(),
                    visit.language());
        }
    }

    private final Cache<Key, SharedAnswer> answers = Caffeine.newBuilder()
            .maximumWeight(MAX_BYTES)
            .weigher((Key key, SharedAnswer shared) -> BYTES_AN_ENTRY
                    + key.path().length()
                    + Objects.toString(key.query(), "").length()
                    + shared.answer().body().length)
            .expireAfterWrite(SharedAnswer.LIFETIME)
            .executor(Runnable::run)
            .build();
    private final Counters<String> hits =
            new Counters<>("linli.cache.reads", "cache", List.of("reads", "claims"), "layer", "edge");
    private final StringRedisTemplate redis;

    EdgeCache(StringRedisTemplate redis) {
        this.redis = redis;
    }

    public Mono<Optional<Answer>> find(Key key, @Nullable Session session) {
        var shared = answers.getIfPresent(key);
        return shared == null
                ? Mono.just(Optional.empty())
                : shared.suits(session).map(suits -> suits ? hit(key, shared) : Optional.empty());
    }

    /** The only writes whose answers are shared are refused claims. */
    private Optional<Answer> hit(Key key, SharedAnswer shared) {
        hits.add(key.endpoint().startsWith("GET") ? "reads" : "claims", 1);
        return Optional.of(shared.answer());
    }

    /** {@code share} is the value of {@link Headers#SHARE}. */
    public void keep(Key key, Answer answer, String share, long askedNanos) {
        var shared = new SharedAnswer(answer, askedNanos, share.equals(Headers.WITH_ANYONE) ? null : fieldTest(share));
        answers.asMap().merge(key, shared, (old, next) -> next.askedNanos() - old.askedNanos() > 0 ? next : old);
    }

    private GroupCommit<String, Boolean> fieldTest(String hash) {
        return new GroupCommit<>(
                new GroupCommit.Limits(500, 20_000, Duration.ofSeconds(1)),
                users -> redis.<String, String>opsForHash().multiGet(hash, users).stream()
                        .map(Objects::nonNull)
                        .toList());
    }
}
