package linli.system.sale;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.Claims;
import linli.system.harness.Cli;
import linli.system.harness.Eventually;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.Servers;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The backlog and forced reconciliation. Parked messages are in {@link ParkingIT}. */
@SystemTest
class RepairIT {
    private final Cluster cluster;
    private final Town town;
    private final ApiClient admin;
    private final Sale sale;

    RepairIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        admin = town.admin().api();
        sale = town.openSale(2);
    }

    @ParameterizedTest
    @CsvSource({"GET, backlog", "GET, parked", "POST, parked/1/replay", "DELETE, parked/1", "POST, sales/1/reconcile"})
    void onlyAnAdminMayRepair(String method, String path) {
        var none = BodyPublishers.noBody();
        assertThat(sale.merchant().api().send(method, "/repair/" + path, none).status())
                .isEqualTo(403);
        assertThat(town.visitor().send(method, "/repair/" + path, none).status())
                .isEqualTo(401);
    }

    @Test
    void theBacklogShowsWhatWaitsForAServiceThatDoesNotAnswer() {
        Person buyer = town.newBuyer();
        Runnable thaw = Servers.freeze(cluster, "order-service");
        try {
            Claims.orderIdOf(buyer.claimWithoutWaiting(sale));

            assertThat(Cli.on(cluster).run("repair", "backlog").out())
                    .containsPattern("sale " + sale.id() + " +1 claims in flight")
                    .containsPattern("outbox of order-service +cannot be seen")
                    .containsPattern("queue linli.claims +\\d+ messages");
        } finally {
            thaw.run();
        }
        sale.awaitCleanAudit(1);
    }

    @Test
    void aFullQueueHoldsUpOnlyItsOwnFactsAndTheBacklogShowsThem() throws Exception {
        String full = "a.full.queue";
        Person buyer = town.newBuyer();
        Sale free = sale.merchant().openSale(1, Map.of("payValue", 0));
        try (var broker = Servers.broker(cluster);
                var channel = broker.createChannel()) {
            channel.queueDeclare(full, true, false, false, Map.of("x-max-length", 0, "x-overflow", "reject-publish"));
            try {
                cluster.sql("INSERT INTO linli_order.outbox (queue, facts) VALUES ('" + full + "', '{}')");

                buyer.api()
                        .post("/voucher-order/" + buyer.buy(free) + "/pay", Map.of("payType", 1))
                        .data();

                Eventually.await("the fact of the payment")
                        .until(() -> admin.get("/shop/" + sale.merchant().shopId())
                                        .data()
                                        .path("sold")
                                        .asInt()
                                == 1);
                Eventually.await("the other to stay")
                        .until(() -> admin.get("/repair/backlog")
                                .body()
                                .contains("{\"service\":\"order-service\",\"rows\":1,"));
            } finally {
                cluster.sql("DELETE FROM linli_order.outbox WHERE queue = '" + full + "'");
                channel.queueDelete(full);
            }
        }
    }

    /** No periodic check looks at who is barred, so only the command can have mended it. */
    @Test
    void theCommandReconcilesASaleAndPrintsItsAudit() {
        Person buyer = town.newBuyer();
        cluster.sql("INSERT INTO linli_order.sale_expiry VALUES (%d, %d, 3)".formatted(sale.id(), buyer.id()));

        Cli.Result result = Cli.on(cluster).run("repair", "reconcile", "" + sale.id());

        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).contains("\"remaining\":2");
        assertThat(buyer.claim(sale).code()).isEqualTo("BARRED");
        assertThat(admin.post("/repair/sales/987654321/reconcile").code()).isEqualTo("VOUCHER_NOT_FOUND");
    }

    @Test
    void anOrderThatDiesWhileItsSaleIsReconciledGivesItsUnitBack() throws Exception {
        String orderId = town.newBuyer().buy(sale);
        sale.awaitCleanAudit(1);

        CompletableFuture<Reply> audit;
        try (var mysql = Servers.mysql(cluster);
                var statement = mysql.createStatement()) {
            // The line is loaded after the live orders.
            statement.execute("LOCK TABLES linli_voucher.waiter WRITE");
            audit = CompletableFuture.supplyAsync(() -> admin.post("/repair/sales/" + sale.id() + "/reconcile"));
            Eventually.await("the live orders to be loaded")
                    .until(() -> cluster.sql("SHOW FULL PROCESSLIST")
                            .contains("WHERE voucher_id = " + sale.id() + " AND id > 0"));
            cluster.sql(
                    "UPDATE linli_order.voucher_order SET status = 'CANCELLED' WHERE id = %s; UPDATE linli_order.sale_ledger SET taken = 0 WHERE voucher_id = %d"
                            .formatted(orderId, sale.id()));
        }

        assertThat(audit.join().data().path("remaining").asInt()).isEqualTo(2);
    }
}
