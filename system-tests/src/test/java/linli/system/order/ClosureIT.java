package linli.system.order;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Refusals.assertRefused;
import static linli.system.order.Buyer.PRICE;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import linli.cli.audit.Auditor;
import linli.cli.client.ApiClient;
import linli.cli.cluster.Cluster;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** P9: a shop that is not open takes no money, and what no shop will honour is refunded. */
@SystemTest
class ClosureIT {
    private final Cluster cluster;
    private final Town town;
    private final ShopCloser shops;
    private final Merchant merchant;
    private final long shop;
    private final Counter counter;
    private final Buyer buyer;

    ClosureIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        shops = new ShopCloser(town.admin().api(), cluster);
        merchant = town.newMerchant();
        shop = merchant.shopId();
        counter = Counter.of(merchant);
        buyer = Buyer.with(4 * PRICE, town);
    }

    @Test
    void aSuspendedShopTakesNoPaymentButRefundsAndAnOrderThatLapsesMeanwhileDoesNotCount() {
        long voucher = counter.offer();
        Sale sale = merchant.openSale(1);
        Order unpaid = buyer.buy(voucher);
        Order paid = buyer.buy(voucher).paid();
        Order lapsing = buyer.win(sale);

        shops.set(shop, "SUSPENDED");

        assertRefused(unpaid.pay(), 409, "SHOP_UNAVAILABLE");
        merchant.api().post(paid.path() + "/refund", Map.of("reason", "停业装修")).data();
        assertThat(merchant.api().get(paid.path() + "/history").data().findValuesAsString("reason"))
                .containsExactly("停业装修");
        assertThat(buyer.balance()).isEqualTo(4 * PRICE);
        lapsing.expire(cluster);
        assertThat(sql("SELECT 1 FROM sale_expiry WHERE voucher_id = " + sale.id()))
                .isBlank();
        shops.set(shop, "OPEN");
        assertThat(unpaid.paid().status()).isEqualTo("PAID");
    }

    @Test
    void aClosureDoesWhatItsPreviewSaidAndCatchesOrdersThatComeLater() throws Exception {
        long voucher = counter.offer();
        Sale sale = merchant.openSale(3);
        Order unpaid = buyer.win(sale);
        Order paid = buyer.buy(voucher).paid();
        Order redeemed = buyer.buy(voucher).paid();
        counter.redeem(redeemed.code()).data();
        merchant.api().put("/voucher", Map.of("id", voucher, "payValue", 500)).data();
        buyer.buy(voucher).paid();

        assertThat(figures(shops.preview(shop))).containsExactly(1L, 2L, PRICE + 500);
        assertThat(shops.progress(shop).path("status").asString()).isEqualTo("NOT_CLOSED");
        assertThat(shops.close(shop)).hasToString("""
                {"status":"FINISHED","cancelled":1,"refunded":2,"amount":8500,\
                "remaining":{"unpaid":0,"unredeemed":0,"amount":0},"paidBeforeImport":0}""");

        assertThat(unpaid.steps()).containsExactly("CREATE", "CANCEL_CLOSED");
        assertRefused(unpaid.pay(), 409, "SHOP_UNAVAILABLE");
        assertThat(paid.steps()).containsExactly("CREATE", "PAY_BY_WALLET", "REFUND_CLOSED", "FINISH_REFUND");
        assertThat(redeemed.status()).isEqualTo("REDEEMED");
        assertThat(buyer.balance()).isEqualTo(3 * PRICE);

        counter.unredeem(redeemed).data();
        Order late = LateClaim.deliver(cluster, sale, buyer, null);

        redeemed.awaitStatus("REFUNDED");
        assertThat(late.awaitStatus("CANCELLED").steps()).containsExactly("CREATE", "CANCEL_CLOSED");
        assertThat(buyer.balance()).isEqualTo(4 * PRICE);
        assertThat(sql("SELECT 1 FROM sale_expiry WHERE voucher_id = " + sale.id()))
                .isBlank();
    }

    @Test
    void aChainsVoucherIsRefundedWhenTheLastShopThatItWasSoldForCloses() {
        long branch = newBranch();
        long voucher = counter.offer();
        Order ownShopOnly = buyer.buy(voucher).paid();
        merchant.api()
                .put("/voucher", Map.of("id", voucher, "shopIds", List.of(shop, branch)))
                .data();
        Order both = buyer.buy(voucher).paid();

        assertThat(figures(shops.preview(branch))).containsExactly(0L, 0L, 0L);
        assertThat(figures(shops.preview(shop))).containsExactly(0L, 1L, PRICE);
        shops.close(shop);
        assertThat(List.of(ownShopOnly.status(), both.status())).containsExactly("REFUNDED", "PAID");

        shops.set(branch, "SUSPENDED");
        sql("UPDATE voucher_order SET retry_at = NOW(3) WHERE id = " + both.id());
        await("the job to look at the order")
                .until(() -> sql("SELECT 1 FROM voucher_order WHERE retry_at IS NOT NULL AND id = " + both.id())
                        .isBlank());
        assertThat(both.status()).as("after a suspension").isEqualTo("PAID");

        assertThat(figures(shops.preview(branch))).containsExactly(0L, 1L, PRICE);
        assertThat(shops.close(branch).path("refunded").asLong()).isOne();
        assertThat(both.status()).isEqualTo("REFUNDED");
    }

    @Test
    void aSuspendedShopDoesNotSaveAVoucherFromItsBranchsClosure() {
        long branch = newBranch();
        long voucher = counter.offer(Map.of("shopIds", List.of(shop, branch)));
        Order paid = buyer.buy(voucher).paid();
        Order unpaid = buyer.buy(voucher);
        shops.set(shop, "SUSPENDED");

        assertThat(figures(shops.preview(branch))).containsExactly(0L, 1L, PRICE);
        shops.close(branch);

        assertThat(List.of(paid.status(), unpaid.status())).containsExactly("REFUNDED", "UNPAID");
    }

    @Test
    void reopeningStopsTheJobAndALateEventDoesNotStartItAgain() throws SQLException {
        long voucher = counter.offer();
        Order paid = buyer.buy(voucher).paid();

        try (var lock = OrderLock.on(paid, cluster)) {
            shops.set(shop, "CLOSED");
            lock.awaitRivals(1);
            shops.set(shop, "OPEN");
        }
        assertThat(ApiClient.at(cluster.serviceUrl("order-service"))
                        .with("Linli-Secret", cluster.secret())
                        .post(
                                "/internal/shop-states",
                                List.of(Map.of("shopId", shop, "status", "CLOSED", "ownerId", 1, "version", 1)))
                        .status())
                .isEqualTo(200);

        shops.awaitJob(shop);
        assertThat(paid.status()).isEqualTo("PAID");
        assertThat(buyer.buy(voucher).paid().status()).isEqualTo("PAID");
    }

    @Test
    void aDamagedOrderHoldsUpNoOtherAndIsRefundedOnceItIsRepaired() {
        long voucher = counter.offer();
        Order damaged = buyer.buy(voucher).paid();
        Order healthy = buyer.buy(voucher).paid();

        sql("INSERT INTO wallet_entry (user_id, kind, amount, order_id) VALUES (%d, 'REFUND', 0, %s)"
                .formatted(buyer.id(), damaged.id()));
        try {
            JsonNode progress = shops.close(shop);

            assertThat(List.of(damaged.status(), healthy.status())).containsExactly("PAID", "REFUNDED");
            assertThat(progress.path("status").asString()).isEqualTo("RUNNING");
            assertThat(figures(progress.path("remaining"))).containsExactly(0L, 1L, PRICE);
            await("the order to be postponed")
                    .until(() -> !sql("SELECT 1 FROM voucher_order WHERE retry_at > NOW(3) AND id = " + damaged.id())
                            .isBlank());
        } finally {
            sql("DELETE FROM wallet_entry WHERE amount = 0 AND order_id = " + damaged.id());
            sql("UPDATE voucher_order SET retry_at = NOW(3) WHERE status = 'PAID' AND id = " + damaged.id());
        }
        damaged.awaitStatus("REFUNDED");
        assertThat(buyer.balance()).isEqualTo(4 * PRICE);
    }

    @Test
    void importedOrdersAreEndedExceptThoseWhoseMoneyLinliNeverHad() {
        long voucher = counter.offer();
        long id = ThreadLocalRandom.current().nextLong(1L << 41, 1L << 50);
        sql("""
                INSERT INTO voucher_order (id, voucher_id, user_id, shop_id, flash, title, pay_value, status, created_at, imported)
                SELECT %d + n, %d, %d, %d, FALSE, 't', 8000, status, NOW(3), TRUE
                FROM (VALUES ROW(0, 'UNPAID'), ROW(1, 'UNPAID'), ROW(2, 'PAID')) loaded (n, status);
                INSERT INTO bulk_load (fingerprint) VALUES (UUID())""".formatted(id, voucher, buyer.id(), shop));
        await("the load to show")
                .until(() -> sql("SELECT 1 FROM bulk_load WHERE NOT shown").isBlank());
        var orders = List.of(
                new Order("" + id, buyer), new Order("" + (id + 1), buyer).paid(), new Order("" + (id + 2), buyer));

        assertThat(figures(shops.preview(shop))).containsExactly(1L, 1L, PRICE);
        JsonNode progress = shops.close(shop);

        assertThat(orders).extracting(Order::status).containsExactly("CANCELLED", "REFUNDED", "PAID");
        assertThat(progress.path("status").asString()).isEqualTo("FINISHED");
        assertThat(progress.path("paidBeforeImport").asLong()).isOne();
    }

    @Test
    void theAuditNamesARedemptionAtAStrangeShopAndAPaidOrderThatNoShopWillHonour() {
        long voucher = counter.offer();
        Order misplaced = buyer.buy(voucher).paid();
        Order stranded = buyer.buy(voucher).paid();
        counter.redeem(misplaced.code()).data();
        counter.redeem(stranded.code()).data();
        shops.close(shop);
        var auditor = new Auditor(town.admin().api());
        String plant = "UPDATE voucher_order SET redeemed_shop_id = %d WHERE id = " + misplaced.id()
                + "; UPDATE voucher_order SET status = '%s' WHERE id = " + stranded.id();

        sql(plant.formatted(shop + 1, "PAID"));
        try {
            assertThat(auditor.auditMoney().breaches())
                    .satisfiesExactlyInAnyOrder(
                            it -> assertThat(it).contains(misplaced.id(), "was redeemed at shop " + (shop + 1)),
                            it -> assertThat(it).contains(stranded.id(), "closure of shop " + shop));
        } finally {
            sql(plant.formatted(shop, "REDEEMED"));
        }
        assertThat(auditor.auditMoney().breaches()).isEmpty();
    }

    @Test
    void onlyItsManagerSeesAShopsClosure() {
        String path = "/shop/" + shop + "/closure";
        Person cashier = town.newBuyer();
        merchant.api().put("/shop/" + shop + "/staff/" + cashier.id(), Map.of()).data();
        String key = merchant.api()
                .post("/shop/" + shop + "/keys", Map.of("name", "till"))
                .data()
                .path("key")
                .asString();

        assertThat(merchant.api().get(path).data().path("status").asString()).isEqualTo("NOT_CLOSED");
        assertThat(town.visitor().get(path).status()).isEqualTo(401);
        assertThat(List.of(
                        buyer.api(),
                        town.newMerchant().api(),
                        cashier.api(),
                        town.visitor().as(key)))
                .allSatisfy(caller -> assertRefused(caller.get(path), 403, "FORBIDDEN"));
        assertRefused(shops.admin().get("/shop/999999999999/closure"), 404, "SHOP_NOT_FOUND");
    }

    private long newBranch() {
        return merchant.api().post("/shop", Town.shopRequest()).data().asLong();
    }

    private String sql(String statements) {
        return cluster.sql("USE linli_order; " + statements);
    }

    private static List<Long> figures(JsonNode preview) {
        return List.of(
                preview.path("unpaid").longValue(),
                preview.path("unredeemed").longValue(),
                preview.path("amount").longValue());
    }
}
