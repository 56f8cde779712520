package linli.system.order;

import static linli.system.harness.Eventually.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import linli.cli.audit.Auditor;
import linli.cli.cluster.Cluster;
import linli.system.harness.Merchant;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** P4 and P9: a closure survives a kill, and refunds every order once. */
@SystemTest
@Tag("slow")
class InterruptedClosureIT {
    private static final long ORDERS = 20_000;

    @Test
    void aClosureThatIsKilledInTheMiddleGoesOnAndRefundsEachOrderOnce(Cluster cluster, Town town) {
        Merchant merchant = town.newMerchant();
        long shop = merchant.shopId();
        long voucher = Counter.of(merchant).offer();
        long base = loadPaidOrders(cluster, shop, voucher);
        var shops = new ShopCloser(town.admin().api(), cluster);
        String refunds =
                "SELECT COUNT(*) FROM linli_order.voucher_order WHERE status = 'REFUNDED' AND voucher_id = " + voucher;

        assertThat(shops.set(shop, "CLOSED").path("unredeemed").asLong()).isEqualTo(ORDERS);
        await("the first refunds").until(() -> count(cluster, refunds) > 0);
        cluster.kill("order-service");
        assertThat(count(cluster, refunds)).isLessThan(ORDERS);
        cluster.start("order-service");

        await("all the refunds").atMost(Duration.ofMinutes(2)).until(() -> count(cluster, refunds) == ORDERS);
        JsonNode progress = shops.progress(shop);
        assertThat(progress.path("status").asString()).isEqualTo("FINISHED");
        assertThat(progress.path("refunded").asLong()).isEqualTo(ORDERS);
        assertThat(progress.path("amount").asLong()).isEqualTo(ORDERS * Buyer.PRICE);
        assertThat(count(
                        cluster,
                        "SELECT COUNT(*) FROM linli_order.wallet WHERE balance = %d AND user_id BETWEEN %d AND %d"
                                .formatted(Buyer.PRICE, base, base + ORDERS)))
                .isEqualTo(ORDERS);
        assertThat(new Auditor(town.admin().api()).auditMoney().breaches()).isEmpty();
    }

    /** The nth order and its buyer both have the id {@code base + n}. Returns {@code base}. */
    private static long loadPaidOrders(Cluster cluster, long shop, long voucher) {
        long base = ThreadLocalRandom.current().nextLong(1L << 21, 1L << 30) << 20;
        cluster.sql("""
                USE linli_order; SET cte_max_recursion_depth = %4$d;
                CREATE TEMPORARY TABLE loaded
                WITH RECURSIVE c (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < %4$d) SELECT %1$d + n AS id FROM c;
                START TRANSACTION;
                INSERT INTO voucher_order
                  (id, voucher_id, user_id, shop_id, flash, title, pay_value, status, created_at, pay_before, pay_type)
                SELECT id, %3$d, id, %2$d, FALSE, 't', 8000, 'PAID', NOW(3), NOW(3), 1 FROM loaded;
                INSERT INTO wallet (user_id) SELECT id FROM loaded;
                INSERT INTO wallet_entry (user_id, kind, amount) SELECT id, 'CREDIT', 8000 FROM loaded;
                INSERT INTO wallet_entry (user_id, kind, amount, order_id) SELECT id, 'PAYMENT', -8000, id FROM loaded;
                INSERT INTO shop_sales (shop_id, paid_orders, version) VALUES (%2$d, %4$d, 1);
                INSERT INTO bulk_load (fingerprint) VALUES (UUID());
                COMMIT""".formatted(base, shop, voucher, ORDERS));
        await("the load to show")
                .until(() -> cluster.sql("SELECT 1 FROM linli_order.bulk_load WHERE NOT shown")
                        .isBlank());
        return base;
    }

    private static long count(Cluster cluster, String query) {
        return Long.parseLong(cluster.sql(query).strip());
    }
}
