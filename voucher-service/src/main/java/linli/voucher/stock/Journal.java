package linli.voucher.stock;

import io.lettuce.core.api.async.RedisHashAsyncCommands;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import linli.common.sale.Claim;
import linli.common.sale.Terms;
import org.springframework.data.redis.core.HashOperations;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.ScanOptions;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The claims that Redis has granted and whose verdict has not come back yet. {@code claim.lua} writes the entries. */
@Component
public class Journal {

    /** {@code version} is that of the terms on which the claim was granted. */
    public record Entry(Claim claim, int version, ClaimSource source) {

        static Entry parse(String orderId, String value) {
            var fields = value.split(":", 3);
            var claim = new Claim(Long.parseLong(orderId), Long.parseLong(fields[0]));
            return new Entry(claim, Integer.parseInt(fields[1]), ClaimSource.of(fields[2]));
        }
    }

    private final StringRedisTemplate redis;
    private final HashOperations<String, String, String> hashes;
    private final JsonMapper json;

    Journal(StringRedisTemplate redis, JsonMapper json) {
        this.redis = redis;
        this.hashes = redis.opsForHash();
        this.json = json;
    }

    public Optional<Entry> find(long voucherId, long orderId) {
        var id = Long.toString(orderId);
        return Optional.ofNullable(hashes.get(new SaleKeys(voucherId).journal(), id))
                .map(value -> Entry.parse(id, value));
    }

    public List<Entry> first(long voucherId, int limit) {
        var options = ScanOptions.scanOptions().count(SaleStore.CHUNK).build();
        try (var entries = hashes.scan(new SaleKeys(voucherId).journal(), options)) {
            return entries.stream()
                    .limit(limit)
                    .map(entry -> Entry.parse(entry.getKey(), entry.getValue()))
                    .toList();
        }
    }

    public Optional<Terms> terms(long voucherId, int version) {
        return Optional.ofNullable(hashes.get(new SaleKeys(voucherId).sale(), "terms:" + version))
                .map(terms -> json.readValue(terms, Terms.class));
    }

    /**
     * Does not wait for Redis's fsync, since entries that stay are swept. Later claims from this process travel on the
     * same connection, so they find the entries gone.
     */
    @SuppressWarnings({"unchecked", "FutureReturnValueIgnored"})
    public void clear(long voucherId, List<Claim> claims) {
        if (claims.isEmpty()) {
            return;
        }
        var key = new SaleKeys(voucherId).journal().getBytes(StandardCharsets.UTF_8);
        var orderIds = claims.stream()
                .map(claim -> Long.toString(claim.orderId()).getBytes(StandardCharsets.UTF_8))
                .toArray(byte[][]::new);
        redis.execute((RedisCallback<Object>) connection ->
                ((RedisHashAsyncCommands<byte[], byte[]>) connection.getNativeConnection()).hdel(key, orderIds));
    }

    /** The entries of those of the claims that still await their verdict. */
    public List<Entry> among(long voucherId, List<Claim> claims) {
        var ids = claims.stream().map(claim -> Long.toString(claim.orderId())).toList();
        var values = hashes.multiGet(new SaleKeys(voucherId).journal(), ids);
        return IntStream.range(0, ids.size())
                .filter(i -> values.get(i) != null)
                .mapToObj(i -> Entry.parse(ids.get(i), values.get(i)))
                .toList();
    }

    /** Those of the claims that have had their verdict. */
    List<Claim> judgedAmong(long voucherId, List<Claim> claims) {
        var waiting = among(voucherId, claims).stream().map(Entry::claim).collect(Collectors.toSet());
        return claims.stream().filter(claim -> !waiting.contains(claim)).toList();
    }
}
