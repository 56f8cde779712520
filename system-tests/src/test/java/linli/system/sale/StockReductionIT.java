package linli.system.sale;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Claims;
import linli.system.harness.Eventually;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

@SystemTest
class StockReductionIT {
    private final Cluster cluster;
    private final Town town;
    private final Sale sale;
    private final Stores stores;

    StockReductionIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        sale = town.openSale(1000);
        stores = new Stores(cluster, sale);
    }

    @Test
    void aStockThatWasTypedTooHighSellsOnlyWhatWasMeant() {
        add(-997).data();

        assertThat(totalStock()).isEqualTo(3);
        assertThat(sale.claimAtOnce(town.newBuyers(6))).filteredOn(Claims::won).hasSize(3);
        assertSoldWithoutRejections(3);
    }

    @Test
    void aStockGoesDownToWhatIsHeldAndNoFurther() {
        town.newBuyers(2).forEach(buyer -> buyer.buy(sale));

        assertRefused(add(-999), 409, "STOCK_IN_USE");
        assertRefused(add(-1001), 409, "STOCK_IN_USE");
        assertRefused(add(Integer.MIN_VALUE), 400, "INVALID_ADD");
        assertThat(totalStock()).isEqualTo(1000);

        add(-998).data();
        assertRefused(town.newBuyer().claim(sale), 409, "SOLD_OUT");
        add(1).data();
        // The gateway repeats "sold out" for a second.
        Person next = town.newBuyer();
        Eventually.withinTwoSeconds("the new unit", () -> Claims.won(next.claim(sale)));
        assertSoldWithoutRejections(3);
    }

    @Test
    void claimsThatAwaitTheirVerdictKeepTheirUnits() throws Exception {
        town.newBuyer().buy(sale);
        try (var _ = stores.lockLedger()) {
            town.newBuyers(3).forEach(buyer -> Claims.orderIdOf(buyer.claimWithoutWaiting(sale)));
            assertRefused(add(-997), 409, "STOCK_IN_USE");
        }

        add(-996).data();
        assertSoldWithoutRejections(4);
    }

    @Test
    void inARushEveryWinnerGetsAnOrder() {
        var calls = new ArrayList<Supplier<Reply>>();
        town.newBuyers(60).forEach(buyer -> calls.add(() -> buyer.claimWithoutWaiting(sale)));
        calls.addFirst(() -> add(-960));

        var answers = AtOnce.each(calls, Supplier::get);

        assertThat(answers.getFirst().code()).isIn("", "STOCK_IN_USE");
        var winners = answers.stream()
                .skip(1)
                .filter(Claims::won)
                .map(Claims::orderIdOf)
                .toList();
        assertThat(totalStock())
                .isEqualTo(answers.getFirst().success() ? 40 : 1000)
                .isGreaterThanOrEqualTo(winners.size());
        assertSoldWithoutRejections(winners.size());
        assertThat(stores.liveOrderIds()).containsExactlyInAnyOrderElementsOf(winners);
    }

    @Test
    void holdersThatRedisHasLostStillCount() {
        town.newBuyers(3).forEach(buyer -> buyer.buy(sale));

        cluster.redis("del", stores.holdersKey());
        assertRefused(add(-998), 409, "STOCK_IN_USE");
        cluster.redis("del", stores.holdersKey());
        add(-997).data();

        assertRefused(town.newBuyer().claimWithoutWaiting(sale), 409, "SOLD_OUT");
        assertSoldWithoutRejections(3);
    }

    @Test
    void aKeyLowersOnceEvenIfItsAnswerWasNeverStored() {
        assertThat(AtOnce.each(Collections.nCopies(4, "k"), key -> add(-600, key)))
                .allMatch(Reply::success);

        // As if the process had died between the commit and the answer. Lowering again would be refused.
        cluster.sql("UPDATE linli_voucher.idempotency SET answer = NULL, held_until = NULL WHERE user_id = "
                + sale.merchant().person().id());

        add(-600, "k").data();
        assertThat(totalStock()).isEqualTo(400);
    }

    @Test
    void aReductionThatDiedBeforeItsLastStepIsUndone() {
        town.newBuyer().buy(sale);
        cluster.redis("hset", stores.termsKey(), "version", "2", "quota", "1");
        cluster.sql("""
                UPDATE linli_order.sale_ledger SET version = 2, quota = 1 WHERE voucher_id = %d;
                UPDATE linli_voucher.voucher SET version = 2, quota_cap = 1, changed_at = NOW(3) - INTERVAL 6 SECOND
                WHERE id = %<d""".formatted(sale.id()));

        Person buyer = town.newBuyer();
        await("the cap to go").until(() -> buyer.claim(sale), Claims::won);

        assertThat(totalStock()).isEqualTo(1000);
        assertSoldWithoutRejections(2);
    }

    @Test
    void aWithdrawnSaleIsLoweredBeforeItIsListedAgain() {
        var merchant = sale.merchant().api();
        merchant.post("/voucher/" + sale.id() + "/withdraw").data();
        await("the sale to be retired")
                .until(() -> cluster.redis("exists", stores.termsKey()).equals("0"));

        add(-999).data();
        assertThat(merchant.get("/voucher/" + sale.id()).data().path("stock").asInt())
                .isEqualTo(1);
        merchant.put("/voucher", Map.of("id", sale.id(), "status", 1)).data();

        assertThat(AtOnce.each(town.newBuyers(3), buyer -> buyer.claimUntilAnswered(sale)))
                .filteredOn(Claims::won)
                .hasSize(1);
        assertSoldWithoutRejections(1);
    }

    private Reply add(int units) {
        return add(units, UUID.randomUUID().toString());
    }

    private Reply add(int units, String key) {
        return sale.merchant()
                .api()
                .with("Idempotency-Key", key)
                .post("/voucher/" + sale.id() + "/restock", Map.of("add", units));
    }

    private int totalStock() {
        return sale.merchant()
                .api()
                .get("/voucher/" + sale.id())
                .data()
                .path("totalStock")
                .asInt();
    }

    private void assertSoldWithoutRejections(int orders) {
        sale.awaitCleanAudit(orders);
        assertThat(stores.failedOrderIds()).isEmpty();
    }
}
