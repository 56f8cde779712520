package linli.system.harness;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import linli.cli.client.ApiClient;

/** A merchant and the one shop that they own. */
public record Merchant(Person person, long shopId) {
    public ApiClient api() {
        return person.api();
    }

    /** A sale that is open now and for the next hour. A voucher costs 8000 fen. */
    public Sale openSale(int stock) {
        return openSale(stock, Map.of());
    }

    /** The same, with these fields of the request added or replaced. */
    public Sale openSale(int stock, Map<String, ?> fields) {
        var request = saleRequest(stock);
        request.putAll(fields);
        return new Sale(api().post("/voucher/seckill", request).data().asLong(), stock, this);
    }

    /** A valid body for {@code POST /voucher/seckill}, which the caller may change. */
    public Map<String, Object> saleRequest(int stock) {
        Instant now = Instant.now();
        return new HashMap<>(Map.of(
                "shopId",
                shopId,
                "type",
                1,
                "title",
                "100元代金券",
                "payValue",
                8000,
                "actualValue",
                10_000,
                "stock",
                stock,
                "beginTime",
                now.minus(Duration.ofMinutes(1)).toString(),
                "endTime",
                now.plus(Duration.ofHours(1)).toString()));
    }
}
