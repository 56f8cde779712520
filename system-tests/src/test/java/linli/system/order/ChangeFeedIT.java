package linli.system.order;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Claims;
import linli.system.harness.Servers;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@SystemTest
class ChangeFeedIT {
    private final Cluster cluster;
    private final Town town;
    private final Till shop;
    private final Buyer buyer;

    ChangeFeedIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        shop = Till.ofNewMerchant(town);
        buyer = Buyer.with(Buyer.PRICE, town);
    }

    @Test
    void theSellerGetsEveryChangeAsItWasAndABranchItsOwn() {
        var branch = shop.newBranch();
        var useBy = Instant.now().plus(Duration.ofDays(1)).truncatedTo(ChronoUnit.SECONDS);
        var later = useBy.plus(Duration.ofDays(1));
        long voucher = shop.counter()
                .offer(Map.of("shopIds", List.of(shop.shopId(), branch.shopId()), "useBy", useBy.toString()));
        var order = buyer.buy(voucher).paid();
        shop.api()
                .put("/voucher", Map.of("id", voucher, "useBy", later.toString()))
                .data();
        await("the later date").until(() -> useByOf(order.read()), later::equals);
        var redeemed = branch.redeem(order.code()).data();
        branch.unredeem(order).data();
        order.refund().data();

        var changes = shop.changes("").data().path("orders");

        assertThat(changes)
                .extracting(it ->
                        it.path("change").asString() + " " + it.path("status").asString())
                .containsExactly(
                        "CREATE UNPAID",
                        "PAY_BY_WALLET PAID",
                        "EXTEND PAID",
                        "REDEEM REDEEMED",
                        "UNREDEEM PAID",
                        "BEGIN_REFUND REFUNDING",
                        "FINISH_REFUND REFUNDED");
        assertThat(changes).extracting(ChangeFeedIT::useByOf).startsWith(useBy, useBy, later);
        assertThat(changes).noneMatch(it -> it.has("redeemCode"));
        assertThat(List.of("redeemTime", "redeemedShopId", "redeemedBy"))
                .allSatisfy(field -> assertThat(changes.path(3).path(field)).isEqualTo(redeemed.required(field)));
        assertThat(branch.changes("").data().path("orders")).containsExactly(changes.path(3), changes.path(4));
    }

    /** The cancellation has written its change, and waits for the counts, while a purchase starts and commits. */
    @Test
    void aChangeThatCommitsAfterALaterOneIsNotMissed() throws SQLException {
        long voucher = shop.counter().offer();
        long another = shop.counter().offer();
        buyer.buy(voucher).cancel().data();
        var slow = buyer.buy(voucher);
        var reader = new Reader(shop, 100);
        reader.readOn();

        CompletableFuture<Reply> cancellation;
        try (var mysql = Servers.mysql(cluster);
                var statement = mysql.createStatement()) {
            mysql.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
            mysql.setAutoCommit(false);
            statement.execute("SELECT 1 FROM order_count WHERE voucher_id = " + voucher + " FOR UPDATE");
            cancellation = CompletableFuture.supplyAsync(slow::cancel, Thread::startVirtualThread);
            await("the uncommitted change")
                    .until(() -> !cluster.sql("SET SESSION TRANSACTION ISOLATION LEVEL READ UNCOMMITTED;"
                                    + " SELECT 1 FROM linli_order.order_change WHERE shop_id = %d AND kind = 'CANCEL' AND order_ids = '%s'"
                                            .formatted(shop.shopId(), slow.id()))
                            .isBlank());
            var quick = buyer.buy(another);

            assertThat(reader.readOn()).containsExactly("CREATE " + quick.id());
            assertThat(cancellation).isNotDone();
        }
        cancellation.join().data();

        assertThat(reader.readOn()).containsExactly("CANCEL " + slow.id());
    }

    @Test
    void readersWithPagesOfAnySizeSeeTheSameChangesOfARush() {
        var sale = town.openSale(120);
        var seller = new Till(sale.merchant().api(), 0, sale.merchant().shopId());
        var buyers = town.newBuyers(120);
        var rush = CompletableFuture.supplyAsync(
                () -> AtOnce.each(buyers, it -> Claims.orderIdOf(it.claimUntilAnswered(sale))),
                Thread::startVirtualThread);

        var seen = AtOnce.each(List.of(new Reader(seller, 7), new Reader(seller, 1000)), reader -> {
            var changes = new ArrayList<String>();
            await("every order").until(() -> {
                changes.addAll(reader.readOn());
                return changes.size() >= buyers.size();
            });
            return changes;
        });

        assertThat(seen.getFirst())
                .containsExactlyInAnyOrderElementsOf(
                        rush.join().stream().map(id -> "CREATE " + id).toList())
                .isEqualTo(seen.getLast())
                .isEqualTo(new Reader(seller, 13).readOn());
    }

    @Test
    void aBadCursorSizeOrShopIsNamed() {
        assertThat(shop.changes("").data()).hasToString("{\"orders\":[],\"next\":\"0\"}");
        assertThat(List.of("after=1", "after=-1", "after=x"))
                .allSatisfy(query -> assertRefused(shop.changes(query), 400, "INVALID_AFTER"));
        assertRefused(shop.changes("size=1001"), 400, "INVALID_SIZE");
        assertRefused(shop.api().get("/voucher-order/changes"), 400, "INVALID_SHOP_ID");
        assertRefused(shop.at(Long.MAX_VALUE).changes(""), 404, "SHOP_NOT_FOUND");
    }

    /** The job that deletes old changes runs when the service starts. */
    @Test
    @Tag("slow")
    void aCursorIsRefusedOnceUnreadChangesAfterItHaveBeenDeleted() {
        long voucher = shop.counter().offer();
        var old = buyer.buy(voucher);
        String cursor = shop.changes("").data().path("next").asString();
        old.cancel().data();
        cluster.sql(
                "UPDATE linli_order.order_change SET at = at - INTERVAL 31 DAY, id = id - 1000000000000 WHERE shop_id = "
                        + shop.shopId());
        var recent = buyer.buy(voucher);

        cluster.kill("order-service");
        cluster.start("order-service");

        await("the old changes to go")
                .until(() -> cluster.sql("SELECT 1 FROM linli_order.order_change WHERE id < 0")
                        .isBlank());
        assertRefused(
                await("an answer").until(() -> shop.changes("after=" + cursor), it -> it.status() != 503),
                410,
                "CURSOR_EXPIRED");
        assertThat(new Reader(shop, 100).readOn()).containsExactly("CREATE " + recent.id());
    }

    private static Instant useByOf(JsonNode order) {
        return Instant.parse(order.path("useBy").asString());
    }

    /** Follows a feed as the docs say. */
    private static final class Reader {
        private final Till till;
        private final int size;
        private String cursor = "";

        Reader(Till till, int size) {
            this.till = till;
            this.size = size;
        }

        /** Each change since the last call, as its name and its order's id. */
        List<String> readOn() {
            var changes = new ArrayList<String>();
            JsonNode page;
            do {
                page = till.changes("size=" + size + cursor).data();
                cursor = "&after=" + page.path("next").asString();
                assertThat(page.path("orders")).hasSizeLessThanOrEqualTo(size);
                page.path("orders")
                        .forEach(it -> changes.add(it.path("change").asString() + " "
                                + it.path("id").asString()));
            } while (!page.path("orders").isEmpty());
            return changes;
        }
    }
}
