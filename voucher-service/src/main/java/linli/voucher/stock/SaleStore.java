package linli.voucher.stock;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import linli.common.batch.Pipeline;
import linli.common.batch.Scripts;
import linli.common.sale.Claim;
import linli.common.sale.Released;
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
        putTerms(sale, true);
    }

    /** Brings a changed voucher's terms. A sale that is not loaded stays so. */
    public void revise(Voucher sale) {
        putTerms(sale, false);
    }

    public void hold(long voucherId, List<Claim> liveOrders) {
        inChunks(HOLD, voucherId, liveOrders.stream().map(order -> List.of(order.buyer(), order.orderId())));
    }

    public void release(long voucherId, List<Released> released) {
        inChunks(
                RELEASE,
                voucherId,
                released.stream()
                        .map(it -> List.of(it.claim().buyer(), it.claim().orderId(), it.barred())));
    }

    /** Visits each sale with its level, at one round trip a page. */
    public void forEachSale(Stream<List<Voucher>> pages, BiConsumer<Voucher, Level> visit) {
        pages.forEach(sales -> {
            var levels = levels(sales);
            for (int i = 0; i < sales.size(); i++) {
                visit.accept(sales.get(i), levels.get(i));
            }
        });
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
                redis.opsForZSet().size(keys.line());
            }
        });
        return replies.stream()
                .gather(Gatherers.windowFixed(4))
                .map(SaleStore::levelOf)
                .toList();
    }

    /** A chunk at a time. The caller closes the stream. */
    Stream<List<Claim>> holders(long voucherId) {
        var options = ScanOptions.scanOptions().count(CHUNK).build();
        return redis.<String, String>opsForHash().scan(new SaleKeys(voucherId).holders(), options).stream()
                .map(SaleStore::claimOf)
                .gather(Gatherers.windowFixed(CHUNK));
    }

    /** Up to that many, picked at random. */
    List<Claim> someHolders(long voucherId, int count) {
        var holders = redis.<String, String>opsForHash().randomEntries(new SaleKeys(voucherId).holders(), count);
        return holders == null
                ? List.of()
                : holders.entrySet().stream().map(SaleStore::claimOf).toList();
    }

    private static Claim claimOf(Map.Entry<String, String> holder) {
        return new Claim(Long.parseLong(holder.getValue()), Long.parseLong(holder.getKey()));
    }

    private void putTerms(Voucher sale, boolean holdersAreLoaded) {
        redis.execute(
                PUT_TERMS,
                new SaleKeys(sale.id()).all(),
                Integer.toString(sale.version()),
                json.writeValueAsString(sale.terms()),
                Integer.toString(sale.quota()),
                Boolean.toString(sale.listed()),
                Long.toString(sale.beginTime().toEpochMilli()),
                Long.toString(sale.closesAt().toEpochMilli()),
                Boolean.toString(holdersAreLoaded));
    }

    private static Level levelOf(List<Object> replies) {
        var fields = (List<?>) replies.getFirst();
        int version = fields.get(0) == null ? 0 : Integer.parseInt(String.valueOf(fields.get(1)));
        var sizes = replies.stream()
                .skip(1)
                .mapToInt(size -> ((Number) size).intValue())
                .toArray();
        return new Level(version, sizes[0], sizes[1], sizes[2]);
    }

    private void inChunks(RedisScript<String> script, long voucherId, Stream<List<?>> rows) {
        rows.gather(Gatherers.windowFixed(CHUNK))
                .map(chunk -> chunk.stream()
                        .flatMap(List::stream)
                        .map(String::valueOf)
                        .toArray())
                .forEach(arguments -> redis.execute(script, new SaleKeys(voucherId).all(), arguments));
    }

    /** How many claims await their verdict, in those of the sales that have any. */
    public Map<Long, Integer> inFlight(Stream<List<Voucher>> pages) {
        var claims = new TreeMap<Long, Integer>();
        forEachSale(pages, (sale, level) -> {
            if (level.inFlight() > 0) {
                claims.put(sale.id(), level.inFlight());
            }
        });
        return claims;
    }
}
