package linli.system.order;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.cli.audit.Auditor;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Merchant;
import linli.system.harness.Restocker;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

/** {@code -Dlinli.test.seed} picks other operations. How the buyers interleave is left to chance. */
@SystemTest
class RandomLivesIT {
    private static final long SEED = Long.getLong("linli.test.seed", 2027);
    private static final int BUYERS = 16;
    private static final int OPERATIONS_EACH = 60;

    @Test
    void whateverManyBuyersDoAtOnceStockAnswersAndMoneyStayTrue(Cluster cluster, Town town) {
        Merchant merchant = town.newMerchant();
        var counter = new Counter(town.admin().api(), merchant.shopId());
        var sales = List.of(merchant.openSale(3), merchant.openSale(10));
        var market = new ModelBuyer.Market(cluster, counter, sales, counter.offer());
        var seeds = new Random(SEED);
        var buyers = Buyer.several(BUYERS, 0, town).stream()
                .map(buyer -> new ModelBuyer(buyer, market, seeds.nextLong()))
                .toList();

        var restockers =
                sales.stream().collect(Collectors.toMap(Sale::id, sale -> new Restocker(sale, seeds.nextLong())));
        var actors = Stream.concat(
                        buyers.stream().<Runnable>map(buyer -> buyer::act),
                        restockers.values().stream().<Runnable>map(restocker -> restocker::step))
                .toList();

        AtOnce.each(actors, actor -> {
            for (int i = 0; i < OPERATIONS_EACH; i++) {
                actor.run();
            }
            return actor;
        });

        for (Sale sale : sales) {
            Restocker restocker = restockers.get(sale.id());
            restocker.finish();
            int live = (int) buyers.stream()
                    .flatMap(buyer -> buyer.liveOrderIn(sale).stream())
                    .count();
            assertThat(live).isLessThanOrEqualTo(restocker.stock());
            assertThat(sale.audit().data().path("stock").asInt()).isEqualTo(restocker.stock());
            sale.awaitCleanAudit(live);
        }
        assertThat(restockers.values()).flatMap(Restocker::changes).anyMatch(change -> change.add() < 0);
        assertThat(cluster.sql(
                        "SELECT id FROM linli_order.voucher_order WHERE status = 'FAILED' AND voucher_id IN (%d, %d)"
                                .formatted(
                                        sales.getFirst().id(), sales.getLast().id())))
                .as("claims that Redis granted and MySQL rejected")
                .isEmpty();
        buyers.forEach(ModelBuyer::verify);
        var totals = new HashMap<String, Long>();
        for (long voucher : List.of(
                market.ordinaryVoucher(), sales.getFirst().id(), sales.getLast().id())) {
            counter.api()
                    .get("/voucher-order/of/voucher/" + voucher + "/totals")
                    .data()
                    .forEachEntry((status, orders) -> totals.merge(status, orders.asLong(), Long::sum));
        }
        assertThat(totals)
                .hasSize(5)
                .allSatisfy((status, orders) -> assertThat(orders)
                        .as(status)
                        .isEqualTo(buyers.stream()
                                .mapToLong(buyer -> buyer.countIn(status))
                                .sum()));
        counter.awaitSold((int) buyers.stream()
                .mapToLong(buyer -> buyer.countIn("PAID", "REDEEMED"))
                .sum());
        assertThat(new Auditor(counter.api()).auditMoney().breaches()).isEmpty();
        assertThat(List.of("PAID", "REDEEMED", "CANCELLED", "REFUNDED"))
                .allMatch(status -> buyers.stream().anyMatch(buyer -> buyer.countIn(status) > 0), "reached by the run");
    }
}
