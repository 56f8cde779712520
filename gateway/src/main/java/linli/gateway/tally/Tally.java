package linli.gateway.tally;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import linli.common.api.Caller;
import linli.common.cluster.ThrottledLog;
import linli.common.shop.ShopVisits;
import linli.gateway.route.ClientAddresses;
import linli.gateway.route.Target;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Notes visits in memory and hands them over off the request path. Under overload or without Redis, some are lost. */
@Component
public class Tally {

    /** While shop-service is away, only this many batches wait for it. */
    private static final int BATCHES_KEPT = 5000;

    private record Noted(int shopId, long visitor) {}

    private final ArrayBlockingQueue<Noted> noted = new ArrayBlockingQueue<>(100_000);
    private final ThrottledLog log = new ThrottledLog(Tally.class);
    private final ClientAddresses addresses;
    private final StringRedisTemplate redis;
    private final JsonMapper json;
    private final Clock clock;

    Tally(ClientAddresses addresses, StringRedisTemplate redis, JsonMapper json, Clock clock) {
        this.addresses = addresses;
        this.redis = redis;
        this.json = json;
        this.clock = clock;
    }

    public void note(Target target, @Nullable Caller caller, ServerHttpRequest request) {
        if (!target.endpoint().name().equals(ShopVisits.ENDPOINT)) {
            return;
        }
        var path = target.path();
        try {
            int shopId = Integer.parseInt(path, path.lastIndexOf('/') + 1, path.length(), 10);
            noted.offer(new Noted(shopId, caller == null ? stranger(request) : caller.id()));
        } catch (NumberFormatException _) {
            // No shop has such an id, and the service will say so.
        }
    }

    @Scheduled(fixedDelay = 100)
    void handOver() {
        var visits = new ArrayList<Noted>();
        if (noted.drainTo(visits) == 0) {
            return;
        }
        var batches = visits.stream()
                .distinct()
                .gather(Gatherers.windowFixed(ShopVisits.MOST_VISITS))
                .map(this::batchOf)
                .toList();
        try {
            if (requireNonNull(redis.opsForList().rightPushAll(ShopVisits.KEY, batches)) > BATCHES_KEPT) {
                redis.opsForList().trim(ShopVisits.KEY, -BATCHES_KEPT, -1);
            }
        } catch (DataAccessException e) {
            log.warn("{} visits were not counted: {}", visits.size(), e.toString());
        }
    }

    private String batchOf(List<Noted> visits) {
        return json.writeValueAsString(new ShopVisits(
                clock.millis(),
                visits.stream()
                        .collect(Collectors.groupingBy(
                                Noted::shopId, Collectors.mapping(Noted::visitor, Collectors.toList())))));
    }

    /** One address and one browser count as one person. */
    private long stranger(ServerHttpRequest request) {
        long address = addresses.of(request).hashCode();
        int browser = Objects.hashCode(request.getHeaders().getFirst(HttpHeaders.USER_AGENT));
        return Long.MIN_VALUE | (address << Integer.SIZE) | Integer.toUnsignedLong(browser);
    }
}
