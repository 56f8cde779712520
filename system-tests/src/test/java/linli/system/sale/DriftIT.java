package linli.system.sale;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Claims;
import linli.system.harness.Cli;
import linli.system.harness.Eventually;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.Sessions;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Redis is the filter and MySQL the judge: whatever Redis forgets or invents, the sale stays exact and heals. */
@SystemTest
class DriftIT {
    private final Cluster cluster;
    private final Town town;

    DriftIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
    }

    @Test
    void afterAFlushExactlyTheRestIsSoldAndEarlierBuyersAreStillRefused() {
        Sale sale = town.openSale(10);
        List<Person> early = town.newBuyers(3);
        List<String> orders = early.stream().map(buyer -> buyer.buy(sale)).toList();
        var sessions = new HashMap<String, String>();
        Stream.concat(early.stream(), Stream.of(sale.merchant().person()))
                .map(person -> Sessions.keyOf(person.token()))
                .forEach(key -> sessions.put(key, cluster.redis("get", key)));

        cluster.redis("flushall");
        sessions.forEach((key, caller) -> cluster.redis("set", key, caller));

        for (int i = 0; i < early.size(); i++) {
            Reply again = early.get(i).claimUntilAnswered(sale);
            assertThat(again.code()).isEqualTo("ALREADY_ORDERED");
            assertThat(again.json().path("orderId").asString()).isEqualTo(orders.get(i));
        }
        List<Reply> late = AtOnce.each(town.newBuyers(30), buyer -> buyer.claimUntilAnswered(sale));
        assertThat(late).filteredOn(Claims::won).hasSize(7);
        sale.awaitCleanAudit(10);
        assertThat(new Stores(cluster, sale).failedOrderIds()).isEmpty();
    }

    @Test
    void aLostSaleIsLeftToTheInstanceThatHoldsItsLock() {
        Sale sale = town.openSale(2);
        Person winner = town.newBuyer();
        winner.buy(sale);
        sale.awaitCleanAudit(1);
        var stores = new Stores(cluster, sale);

        cluster.redis("hset", stores.lockKey(), "another instance", "1");
        try {
            // Each look deletes it again, since a load that began before the lock was taken may still end.
            Eventually.await("nobody else to load the sale")
                    .during(Duration.ofSeconds(3))
                    .until(() -> cluster.redis("del", stores.termsKey(), stores.holdersKey())
                                    .equals("0")
                            && winner.claim(sale).status() == 503);
        } finally {
            cluster.redis("del", stores.lockKey());
        }

        assertThat(winner.claimUntilAnswered(sale).code()).isEqualTo("ALREADY_ORDERED");
        Eventually.await("the loader to let go").until(() -> cluster.redis("exists", stores.lockKey()), "0"::equals);
        sale.awaitCleanAudit(1);
    }

    @Test
    void aBuyerWhomRedisForgotGetsNoSecondOrder() {
        Sale sale = town.openSale(5);
        Person buyer = town.newBuyer();
        String orderId = buyer.buy(sale);

        Reply refusal = refusalByMySql(sale, buyer, buyer);

        assertThat(refusal.code()).isEqualTo("ALREADY_ORDERED");
        assertThat(refusal.json().path("orderId").asString()).isEqualTo(orderId);
        sale.awaitCleanAudit(1);
    }

    @Test
    void aUnitThatRedisForgotIsNotSoldTwice() {
        Sale sale = town.openSale(1);
        Person winner = town.newBuyer();
        String orderId = winner.buy(sale);

        Reply refusal = refusalByMySql(sale, winner, town.newBuyer());

        assertThat(refusal.code()).isEqualTo("SOLD_OUT");
        sale.awaitCleanAudit(1);
        assertThat(cluster.redis("hvals", new Stores(cluster, sale).holdersKey()))
                .isEqualTo(orderId);
    }

    @Test
    void aForgottenHolderIsPutBackThoughNobodyClaims() {
        Sale sale = town.openSale(2);
        town.newBuyer().buy(sale);
        sale.awaitCleanAudit(1);

        assertThat(cluster.redis("del", new Stores(cluster, sale).holdersKey())).isEqualTo("1");

        sale.awaitCleanAudit(1);
    }

    @Test
    void aUnitHeldWithoutAnOrderReturnsToTheSale() {
        Sale sale = town.openSale(1);
        Person buyer = town.newBuyer();

        cluster.redis("hset", new Stores(cluster, sale).holdersKey(), "" + buyer.id(), "636507967185264641");

        sale.awaitCleanAudit(0);
        buyer.buy(sale);
        sale.awaitCleanAudit(1);
    }

    @Test
    void aForgottenHolderAndADeadOneAreMendedThoughTheCountsAgree() {
        Sale sale = town.openSale(1);
        Person winner = town.newBuyer();
        String orderId = winner.buy(sale);
        sale.awaitCleanAudit(1);
        String holders = new Stores(cluster, sale).holdersKey();

        cluster.redis(
                "eval",
                "redis.call('DEL', KEYS[1]) return redis.call('HSET', KEYS[1], 1, ARGV[1])",
                "1",
                holders,
                "636507967185264641");

        Eventually.await("the true holder").until(() -> cluster.redis("hvals", holders), orderId::equals);
        assertThat(winner.claim(sale).code()).isEqualTo("ALREADY_ORDERED");
    }

    @Test
    void aServedBuyerKeepsTheirPlaceInMySqlUntilTheirOrderIsCommitted() throws Exception {
        Sale sale = town.openSale(1);
        var stores = new Stores(cluster, sale);
        town.newBuyer().buy(sale);
        town.newBuyer()
                .api()
                .put("/voucher/" + sale.id() + "/waitlist", Map.of())
                .data();
        String places = "SELECT COUNT(*) FROM linli_voucher.waiter WHERE voucher_id = " + sale.id();

        try (var _ = stores.lockLedger()) {
            sale.merchant()
                    .api()
                    .with("Idempotency-Key", "more")
                    .post("/voucher/" + sale.id() + "/restock", Map.of("add", 1))
                    .data();
            Eventually.await("the buyer's turn").until(() -> stores.holders() == 2);
            assertThat(cluster.sql(places)).isEqualTo("1");
        }

        sale.awaitCleanAudit(2);
        assertThat(cluster.sql(places)).isEqualTo("0");
    }

    @Test
    void aPlantedBreachFailsTheAuditAndTheCommand() {
        Sale sale = town.openSale(2);
        town.newBuyers(2).forEach(buyer -> buyer.buy(sale));
        sale.awaitCleanAudit(2);
        String setQuota = "UPDATE linli_voucher.voucher SET quota = %d WHERE id = " + sale.id();

        cluster.sql(setQuota.formatted(1));
        try {
            JsonNode books = sale.audit().data();
            assertThat(books.path("consistent").booleanValue()).isFalse();
            assertThat(books.path("breaches").toString()).contains("oversold");

            Cli.Result audit = Cli.on(cluster).run("audit");
            assertThat(audit.exitCode()).isOne();
            assertThat(audit.out()).containsPattern(" " + sale.id() + " .*BREACH: oversold");
        } finally {
            cluster.sql(setQuota.formatted(2));
        }

        Cli.Result audit = Cli.on(cluster).run("audit");
        assertThat(audit.exitCode()).as(audit.out()).isZero();
    }

    /** Repeats until the claim reaches MySQL and is answered by it, since Redis may be mended first. */
    private Reply refusalByMySql(Sale sale, Person forgotten, Person claimant) {
        var stores = new Stores(cluster, sale);
        String holder = "" + forgotten.id();
        return Eventually.await("a verdict from MySQL")
                .until(
                        () -> {
                            sale.awaitCleanAudit(1);
                            int failedBefore = stores.failedOrderIds().size();
                            cluster.redis("hdel", stores.holdersKey(), holder);
                            Reply answer = claimant.claim(sale);
                            assertThat(answer.success()).as(answer.toString()).isFalse();
                            return Optional.of(answer)
                                    .filter(_ -> answer.status() == 409
                                            && stores.failedOrderIds().size() > failedBefore);
                        },
                        Optional::isPresent)
                .orElseThrow();
    }
}
