package linli.voucher.stock;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import linli.common.batch.Pipeline;
import linli.common.batch.Scripts;
import linli.common.sale.Claim;
import linli.voucher.catalog.Voucher;
import org.springframework.data.redis.core.ScanOptions;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** A sale's terms and holders in Redis. Every write may be repeated. */
@Component
public class SaleStore {
    private static final RedisScript<String> PUT_TERMS = Scripts.load("put_terms", String.class);
    private static final RedisScript<String> HOLD = Scripts.load("hold", String.class);
    private static final RedisScript<String> RELEASE = Scripts.load("release", String.class);

    /** Keeps each call short, since Redis does nothing else meanwhile. */
    static final int CHUNK = 1000;

    private final StringRedisTemplate redis;
    private final JsonMapper json;

    SaleStore(StringRedisTemplate redis, JsonMapper json) {
        this.redis = redis;
        this.json = json;
    }

    /** Starts to answer claims. Only for a sale that is new, or whose holders have just been loaded. */
    public void open(Voucher sale) {
        redis.execute(
                PUT_TERMS,
                new SaleKeys(sale.id()).all(),
                Integer.toString(sale.version()),
                json.writeValueAsString(sale.terms()),
                Integer.toString(sale.quota()),
                Boolean.toString(sale.listed()),
                Long.toString(sale.beginTime().toEpochMilli()),
                Long.toString(sale.endTime().toEpochMilli()),
                "true");
    }

    public void hold(long voucherId, List<Claim> liveOrders) {
        inChunks(HOLD, voucherId, liveOrders);
    }

    public void release(long voucherId, List<Claim> deadOrders) {
        inChunks(RELEASE, voucherId, deadOrders);
    }

    public void remove(long voucherId) {
        redis.unlink(new SaleKeys(voucherId).all());
    }

    public Level level(Voucher sale) {
        return levels(List.of(sale)).getFirst();
    }

    /** In one round trip. */
    public List<Level> levels(List<Voucher> sales) {
        if (sales.isEmpty()) {
            return List.of();
        }
        var replies = Pipeline.run(redis, () -> {
            for (var sale : sales) {
                var keys = new SaleKeys(sale.id());
                redis.opsForHash().multiGet(keys.sale(), List.of("loaded", "version"));
                redis.opsForHash().size(keys.holders());
                redis.opsForHash().size(keys.journal());
            }
        });
        return replies.stream()
                .gather(Gatherers.windowFixed(3))
                .map(SaleStore::levelOf)
                .toList();
    }

    /** A chunk at a time. The caller closes the stream. */
    Stream<List<Claim>> holders(long voucherId) {
        var options = ScanOptions.scanOptions().count(CHUNK).build();
        return redis.<String, String>opsForHash().scan(new SaleKeys(voucherId).holders(), options).stream()
                .map(holder -> new Claim(Long.parseLong(holder.getValue()), Long.parseLong(holder.getKey())))
                .gather(Gatherers.windowFixed(CHUNK));
    }

    /** A script's ARGV: the leading values, then a buyer and an order id for each claim. */
    static Object[] arguments(List<Claim> claims, long... leading) {
        var arguments = new ArrayList<String>(leading.length + 2 * claims.size());
        for (long value : leading) {
            arguments.add(Long.toString(value));
        }
        for (var claim : claims) {
            arguments.add(Long.toString(claim.buyer()));
            arguments.add(Long.toString(claim.orderId()));
        }
        return arguments.toArray();
    }

    private static Level levelOf(List<Object> replies) {
        var fields = (List<?>) replies.get(0);
        int version = fields.get(0) == null ? 0 : Integer.parseInt(String.valueOf(fields.get(1)));
        return new Level(version, ((Number) replies.get(1)).intValue(), ((Number) replies.get(2)).intValue());
    }

    private void inChunks(RedisScript<String> script, long voucherId, List<Claim> claims) {
        claims.stream()
                .gather(Gatherers.windowFixed(CHUNK))
                .forEach(chunk -> redis.execute(script, new SaleKeys(voucherId).all(), arguments(chunk)));
    }
}
