package linli.system.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Layout;
import linli.cli.cluster.Status;
import linli.system.drill.Drill;
import linli.system.drill.Exchange;
import linli.system.harness.AtOnce;
import linli.system.harness.Claims;
import linli.system.harness.Eventually;
import linli.system.harness.Merchant;
import linli.system.harness.OwnCluster;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.Servers;
import linli.system.harness.Town;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two of every service, and two gateways. The tests that end processes come last, so that few are started again. */
@Tag("slow")
@Timeout(value = 25, unit = TimeUnit.MINUTES)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReplicasIT {
    private static final String[] SERVICES = {"user-service", "shop-service", "voucher-service", "order-service"};

    /** A load that leaves two cores room for the JVMs that are starting. */
    private static final Duration PACE = Duration.ofSeconds(1);

    @RegisterExtension
    static final OwnCluster OWN = new OwnCluster("two replicas", Layout.SINGLE, 2);

    private final Cluster cluster = OWN.cluster();
    private final Town town = new Town(cluster);
    private ApiClient first;
    private ApiClient second;

    @BeforeEach
    void findTheGateways() {
        first = ApiClient.v1(cluster.serviceUrl("gateway-1"));
        second = ApiClient.v1(cluster.serviceUrl("gateway-2"));
    }

    @Test
    @Order(1)
    void aRushThroughBothGatewaysSellsTheStockOnceAndNeitherTellsAWinnerSoldOut() {
        Sale sale = town.openSale(60);
        List<Person> buyers = town.newBuyers(200);

        List<List<Reply>> answers = AtOnce.each(
                buyers,
                buyer -> AtOnce.each(
                        List.of(first, second),
                        gateway -> new Person(buyer.token(), gateway.as(buyer.token())).claimUntilAnswered(sale)));

        sale.awaitCleanAudit(60);
        assertThat(answers)
                .filteredOn(
                        both -> both.stream().anyMatch(answer -> !answer.code().equals("SOLD_OUT")))
                .hasSize(60)
                .allSatisfy(both -> assertThat(both).extracting(Reply::code).doesNotContain("SOLD_OUT"));
    }

    @Test
    @Order(2)
    void aWriterWhoKeepsCookiesReadsTheirWriteAtOnceThroughTheOtherGateway() throws InterruptedException {
        Person writer = town.newBuyer();
        String face = "/user/" + writer.id();
        ApiClient elsewhere = second.as(writer.token());
        ApiClient bystander = second.as(town.newBuyer().token());

        for (int round = 0; round < 3; round++) {
            // Until the other gateway has forgotten the last round's cookie.
            Thread.sleep(Duration.ofMillis(2100));
            readEverywhere(bystander, face, "nickName");
            Reply write = first.as(writer.token()).put("/user/me", Map.of("nickName", "第" + round));

            String cookie = write.header("Set-Cookie").orElseThrow().split(";", 2)[0];
            assertThat(readEverywhere(elsewhere.with("Cookie", cookie), face, "nickName"))
                    .containsOnly("第" + round);
        }
    }

    @Test
    @Order(3)
    void withinTwoSecondsEveryInstanceShowsAWriteAndALogout() throws InterruptedException {
        Merchant merchant = town.newMerchant();
        Sale sale = merchant.openSale(5);
        Person leaver = town.newBuyer();
        String shop = "/shop/" + merchant.shopId();
        String vouchers = "/voucher/list/" + merchant.shopId();
        for (ApiClient gateway : List.of(first, second)) {
            // Through the gateway's memory, and with a new query past it into each replica's.
            readEverywhere(gateway, shop, "name");
            readEverywhere(gateway, vouchers, "0/title");
            gateway.as(leaver.token()).get("/user/me").data();
        }

        merchant.api()
                .put("/shop", Map.of("id", merchant.shopId(), "name", "新店名"))
                .data();
        merchant.api().put("/voucher", Map.of("id", sale.id(), "title", "新标题")).data();
        leaver.api().post("/user/logout").data();
        Thread.sleep(Duration.ofSeconds(2));

        for (ApiClient gateway : List.of(first, second)) {
            assertThat(readEverywhere(gateway, shop, "name")).containsOnly("新店名");
            assertThat(readEverywhere(gateway, vouchers, "0/title")).containsOnly("新标题");
            assertThat(gateway.as(leaver.token()).get("/user/me").status()).isEqualTo(401);
        }
    }

    @Test
    @Order(4)
    void aRollingRestartFailsNoRequest() throws Exception {
        Set<Long> before = pidsOf(SERVICES);
        Drill.rehearse(cluster);

        try (var _ = new Readers(town)) {
            var result = Figures.of("rolling restart", Drill.run(cluster, 1, PACE, _ -> cluster.roll(SERVICES)));
            assertThat(result.failures()).isEmpty();
        }
        assertThat(pidsOf(SERVICES)).hasSize(8).doesNotContainAnyElementsOf(before);
    }

    @Test
    @Order(5)
    void aReplicaThatHangsInATransactionGetsNoCallsAndLosesItsLocks() throws Exception {
        Sale sale = town.openSale(2);
        Person buyer = town.newBuyer();
        ApiClient doomed = ApiClient.at(cluster.serviceUrl("order-service-1"))
                .with("Linli-Secret", cluster.secret())
                .with("Linli-Caller", buyer.id() + ":USER");
        String cancel = "/voucher-order/" + buyer.buy(sale) + "/cancel";
        String lockLedger = "SELECT 1 FROM sale_ledger WHERE voucher_id = " + sale.id() + " FOR UPDATE";

        long pid = Servers.pidOf(cluster, "order-service");
        try (var mysql = Servers.mysql(cluster)) {
            mysql.setAutoCommit(false);
            execute(mysql, lockLedger);
            var _ = CompletableFuture.runAsync(() -> doomed.post(cancel), Thread::startVirtualThread);
            Eventually.await("the replica to queue for the ledger")
                    .until(() -> execute(
                            mysql,
                            "SELECT 1 FROM information_schema.processlist WHERE user = 'linli_order'"
                                    + " AND info LIKE 'UPDATE sale_ledger%'"));
            Servers.output("sh", "-c", "kill -STOP " + pid);
        }
        try (var mysql = Servers.mysql(cluster)) {
            assertThatThrownBy(() -> execute(mysql, lockLedger + " NOWAIT")).hasMessageContaining("NOWAIT");
            String pending = Claims.orderIdOf(town.newBuyer().claim(sale));
            Thread.sleep(Duration.ofSeconds(3));

            try (var _ = new Readers(town)) {
                Eventually.await("the other replica to write the order")
                        .atMost(Duration.ofMinutes(2))
                        .until(() -> execute(mysql, "SELECT 1 FROM voucher_order WHERE id = " + pending));
            }
        } finally {
            Servers.output("sh", "-c", "kill -CONT " + pid);
        }
        sale.awaitCleanAudit(2);
    }

    @Test
    @Order(6)
    void killingAReplicaOfEachServiceCostsOnlyTheAnswersToWritesThatItHeld() throws Exception {
        var duringTheKill = new ArrayList<Exchange>();

        try (var _ = new Readers(town)) {
            var result = Figures.of("kill replicas", Drill.run(cluster, 2, drill -> {
                Stream.of(SERVICES).forEach(service -> cluster.kill(service + "-2"));
                drill.goOnFor(Duration.ofSeconds(2));
                drill.exchanges().stream().filter(Exchange::failed).forEach(duringTheKill::add);
                drill.goOnFor(Duration.ofSeconds(2));
            }));
            assertThat(result.failures())
                    .containsExactlyInAnyOrderElementsOf(duringTheKill)
                    .allMatch(failure -> failure.code().equals("OUTCOME_UNKNOWN"));
        }
    }

    /** The field as the edge cache gives it, and as the replicas do in turn. */
    private static List<String> readEverywhere(ApiClient gateway, String path, String field) {
        return Stream.concat(
                        Stream.of(""),
                        Stream.generate(() -> "?" + UUID.randomUUID()).limit(4))
                .map(query -> gateway.get(path + query).data().at("/" + field).asString())
                .toList();
    }

    private Set<Long> pidsOf(String... names) {
        return cluster.status().processes().stream()
                .filter(process -> List.of(names).contains(process.name()))
                .map(Status.Member::pid)
                .collect(Collectors.toSet());
    }

    /** Whether the query found a row. */
    private static boolean execute(Connection mysql, String query) throws SQLException {
        try (var statement = mysql.createStatement();
                var rows = statement.executeQuery(query)) {
            return rows.next();
        }
    }
}
