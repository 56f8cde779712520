package linli.voucher.stock;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import linli.common.batch.Pipeline;
import linli.common.batch.Scripts;
import linli.common.cluster.FaultIsolation;
import linli.common.sale.Claim;
import linli.common.sale.Released;
import linli.voucher.VoucherCode;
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
    private static final RedisScript<String> REMOVE = Scripts.load("remove", String.class);

    /** Keeps each call short, since Redis does nothing else meanwhile. */
    static final int CHUNK = 1000;

    private final StringRedisTemplate redis;
    private final JsonMapper json;
    private final SaleFaults faults;

    SaleStore(StringRedisTemplate redis, JsonMapper json, SaleFaults faults) {
        this.faults = faults;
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

    /** Some at once, so that they share Redis's fsync. A sale that is broken stops no other. */
    public void reviseAll(List<Voucher> sales) {
        var _ = sales.stream()
                .gather(Gatherers.mapConcurrent(16, sale -> {
                    faults.isolate(sale.id(), () -> revise(sale));
                    return sale;
                }))
                .toList();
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

    void bar(long voucherId, List<Long> buyers) {
        redis.opsForSet()
                .add(
                        new SaleKeys(voucherId).barred(),
                        buyers.stream().map(String::valueOf).toArray(String[]::new));
    }

    /** Deletes the keys of retired sales. Some at once, so that they share Redis's fsync. */
    void remove(List<Voucher> retired) {
        var _ = retired.stream()
                .gather(Gatherers.mapConcurrent(
                        16,
                        sale -> redis.execute(REMOVE, new SaleKeys(sale.id()).all(), Integer.toString(sale.version()))))
                .toList();
    }

    public StockLevel level(Voucher sale) {
        return levels(List.of(sale)).getFirst().level();
    }

    /** In order, and in one round trip unless a sale is {@link StockLevel#isBroken broken}. */
    public List<SaleLevel> levels(List<Voucher> sales) {
        var levels = new ArrayList<SaleLevel>(sales.size());
        FaultIsolation.inBatches(sales, some -> levels.addAll(readLevels(some)), (sale, fault) -> {
            faults.report(sale.id(), fault);
            levels.add(new SaleLevel(sale, StockLevel.BROKEN));
        });
        return levels;
    }

    /** How many claims await their verdict, in those of the sales that have any. */
    public Map<Long, Integer> inFlight(List<Long> voucherIds) {
        var claims = new TreeMap<Long, Integer>();
        FaultIsolation.inBatches(
                voucherIds,
                ids -> {
                    var sizes = Pipeline.run(
                            redis, () -> ids.forEach(id -> redis.opsForHash().size(new SaleKeys(id).journal())));
                    for (int i = 0; i < ids.size(); i++) {
                        claims.put(ids.get(i), ((Number) sizes.get(i)).intValue());
                    }
                },
                faults::report);
        claims.values().removeIf(size -> size == 0);
        return claims;
    }

    private List<SaleLevel> readLevels(List<Voucher> sales) {
        var replies = Pipeline.run(redis, () -> {
            for (var sale : sales) {
                var keys = new SaleKeys(sale.id());
                redis.opsForHash().multiGet(keys.sale(), List.of("loaded", "version"));
                redis.opsForHash().size(keys.holders());
                redis.opsForHash().size(keys.journal());
                redis.opsForZSet().size(keys.waitlist());
                // Asked only because it fails on a key of the wrong type, as the others do.
                redis.opsForSet().size(keys.barred());
            }
        });
        var levels = replies.stream().gather(Gatherers.windowFixed(5)).iterator();
        return sales.stream()
                .map(sale -> new SaleLevel(sale, levelOf(levels.next())))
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

    static Claim claimOf(Map.Entry<String, String> holder) {
        return new Claim(Long.parseLong(holder.getValue()), Long.parseLong(holder.getKey()));
    }

    private void putTerms(Voucher sale, boolean holdersAreLoaded) {
        redis.execute(
                PUT_TERMS,
                new SaleKeys(sale.id()).all(),
                Integer.toString(sale.version()),
                json.writeValueAsString(sale.terms()),
                Integer.toString(sale.grantable()),
                sale.listed() && sale.shopUnavailable()
                        ? VoucherCode.SHOP_UNAVAILABLE.name()
                        : Boolean.toString(sale.listed()),
                Long.toString(sale.beginTime().toEpochMilli()),
                Long.toString(sale.closesAt().toEpochMilli()),
                Boolean.toString(holdersAreLoaded));
    }

    private static StockLevel levelOf(List<Object> replies) {
        var fields = (List<?>) replies.getFirst();
        int version = fields.get(0) == null ? 0 : Integer.parseInt(String.valueOf(fields.get(1)));
        var sizes = replies.stream()
                .skip(1)
                .mapToInt(size -> ((Number) size).intValue())
                .toArray();
        return new StockLevel(version, sizes[0], sizes[1], sizes[2]);
    }

    private void inChunks(RedisScript<String> script, long voucherId, Stream<List<?>> rows) {
        rows.gather(Gatherers.windowFixed(CHUNK))
                .map(chunk -> chunk.stream()
                        .flatMap(List::stream)
                        .map(String::valueOf)
                        .toArray())
                .forEach(arguments -> redis.execute(script, new SaleKeys(voucherId).all(), arguments));
    }
}
