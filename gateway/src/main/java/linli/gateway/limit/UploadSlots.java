package linli.gateway.limit;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** An upload is in flight while its client sends it, so one user's slow uploads must not fill the whole route. */
@Component
public class UploadSlots {
    private static final int EACH_USER = 32;

    private final Map<Long, Integer> taken = new ConcurrentHashMap<>();

    public Mono<Void> during(Caller user, Supplier<Mono<Void>> upload) {
        return Mono.using(
                () -> taken.merge(user.id(), 1, Integer::sum),
                count -> count > EACH_USER ? Mono.error(new Refusal(Code.TOO_MANY_REQUESTS)) : upload.get(),
                _ -> taken.computeIfPresent(user.id(), (_, count) -> count == 1 ? null : count - 1));
    }
}
