package linli.system.order;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import linli.cli.cluster.Cluster;
import linli.system.harness.Sale;
import linli.system.harness.Servers;

/** A claim that was granted on a sale's first terms, and reaches order-service only now. */
final class LateClaim {

    private LateClaim() {}

    /** {@code useBy} is that of the first terms, or null. */
    static Order deliver(Cluster cluster, Sale sale, Buyer buyer, Instant useBy) throws Exception {
        var order = new Order("" + ThreadLocalRandom.current().nextLong(1L << 41, 1L << 50), buyer);
        String claim = """
                {"batches":[{"fromLine":false,"claims":[{"orderId":%s,"buyer":%d}],"terms":{"voucherId":%d,"version":1,
                "shopId":%d,"title":"t","payValue":8000,"actualValue":10000,"quota":%d,"payWithinSeconds":900,"useBy":%s}}]}""".formatted(
                        order.id(),
                        buyer.id(),
                        sale.id(),
                        sale.merchant().shopId(),
                        sale.stock(),
                        useBy == null ? "null" : "\"" + useBy + "\"");
        try (var broker = Servers.broker(cluster)) {
            var channel = broker.createChannel();
            channel.confirmSelect();
            channel.basicPublish("", "linli.claims", null, claim.getBytes(StandardCharsets.UTF_8));
            channel.waitForConfirmsOrDie(10_000);
        }
        return order;
    }
}
