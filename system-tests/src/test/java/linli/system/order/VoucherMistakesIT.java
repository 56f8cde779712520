package linli.system.order;

import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import linli.cli.audit.Auditor;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.Eventually;
import linli.system.harness.Flush;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@SystemTest
class VoucherMistakesIT {
    private final Cluster cluster;
    private final Town town;
    private final Merchant merchant;
    private final Counter counter;

    VoucherMistakesIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        merchant = town.newMerchant();
        counter = Counter.of(merchant);
    }

    @Test
    void aWithdrawalCanCancelTheUnpaidOrdersAndSparesThePaidAndTheLaterOnes() {
        long voucher = counter.offer();
        Buyer buyer = Buyer.with(Buyer.PRICE, town);
        Order paid = buyer.buy(voucher).paid();
        Order unpaid = buyer.buy(voucher);

        merchant.api()
                .post("/voucher/" + voucher + "/withdraw", Map.of("cancelUnpaid", true))
                .data();
        edit(merchant.api(), voucher, "status", 1).data();
        Order later = buyer.buy(voucher);

        unpaid.awaitStatus("CANCELLED");
        assertThat(List.of(paid.status(), later.status())).containsExactly("PAID", "UNPAID");
    }

    @Test
    void onlyAnAdminListsAgainWhatAnAdminWithdrew() {
        ApiClient admin = town.admin().api();
        long withdrawn = counter.offer();
        long edited = counter.offer();
        counter.withdraw(withdrawn).data();
        admin.post("/voucher/" + withdrawn + "/withdraw", Map.of("reason", " 虚假宣传 "))
                .data();
        edit(admin, edited, "status", 2).data();

        long editedLater = counter.offer();
        counter.withdraw(editedLater).data();
        admin.put("/voucher", Map.of("id", editedLater, "status", 2, "reason", "虚假宣传"))
                .data();

        for (long voucher : List.of(withdrawn, edited, editedLater)) {
            counter.withdraw(voucher).data();
            edit(merchant.api(), voucher, "title", "改过的券").data();
            assertRefused(edit(merchant.api(), voucher, "status", 1), 403, "FORBIDDEN");
        }
        JsonNode shown = merchant.api().get("/voucher/" + withdrawn).data();
        assertThat(shown.path("withdrawnByAdmin").asBoolean()).isTrue();
        assertThat(shown.path("withdrawReason").asString()).isEqualTo("虚假宣传");

        edit(admin, withdrawn, "status", 1).data();
        counter.withdraw(withdrawn).data();
        edit(merchant.api(), withdrawn, "status", 1).data();
    }

    @Test
    void aLaterUseByReachesAVoucherThatIsSold() {
        Instant first = Instant.now().plus(Duration.ofDays(2)).truncatedTo(ChronoUnit.SECONDS);
        Instant later = first.plus(Duration.ofDays(7));
        long voucher = counter.offer(Map.of("useBy", first.toString()));
        Order order = Buyer.with(Buyer.PRICE, town).buy(voucher).paid();

        edit(merchant.api(), voucher, "useBy", later.toString()).data();

        Eventually.await("the later date")
                .until(
                        () -> OffsetDateTime.parse(order.read().path("useBy").asString())
                                .toInstant(),
                        later::equals);
    }

    @Test
    void eachWaiterPaysAtMostThePriceAtWhichTheyJoined() {
        Sale sale = merchant.openSale(0, Map.of("payValue", 700));
        var waiters = Buyer.several(2, 0, town);
        waiters.getFirst().join(sale).data();
        edit(merchant.api(), sale.id(), "payValue", 1500).data();
        waiters.getLast().join(sale).data();
        edit(merchant.api(), sale.id(), "payValue", 990).data();
        assertThat(waiters)
                .map(it -> it.api()
                        .get("/voucher/" + sale.id() + "/waitlist/price")
                        .data()
                        .asInt())
                .containsExactly(700, 990);

        Flush.allButSessions(cluster);
        counter.restock(sale, 2, "k").data();

        assertThat(waiters)
                .map(it -> it.awaitOnlyOrder().read().path("payValue").asInt())
                .containsExactly(700, 990);
        assertThat(new Auditor(town.admin().api()).auditMoney().breaches()).isEmpty();
    }

    @Test
    void nobodyButTheManagerLowersWithdrawsOrEdits() {
        Sale sale = merchant.openSale(5);
        Person cashier = town.newBuyer();
        String shop = "/shop/" + merchant.shopId();
        merchant.api().put(shop + "/staff/" + cashier.id(), Map.of()).data();
        String key = merchant.api()
                .post(shop + "/keys", Map.of("name", "收银机"))
                .data()
                .path("key")
                .asString();

        for (ApiClient api : List.of(
                town.newBuyer().api(),
                town.newMerchant().api(),
                cashier.api(),
                town.visitor().as(key))) {
            assertThat(changesBy(api, sale)).allSatisfy(it -> assertRefused(it, 403, "FORBIDDEN"));
        }
        assertThat(changesBy(town.visitor(), sale)).allSatisfy(it -> assertRefused(it, 401, "UNAUTHENTICATED"));
        assertThat(counter.shelf().getFirst().path("stock").asInt()).isEqualTo(5);
    }

    private List<Reply> changesBy(ApiClient api, Sale sale) {
        return List.of(
                new Counter(api, merchant.shopId()).restock(sale, -1, "k"),
                api.post("/voucher/" + sale.id() + "/withdraw", Map.of("cancelUnpaid", true)),
                edit(api, sale.id(), "validDays", List.of(1)));
    }

    private static Reply edit(ApiClient api, long voucher, String field, Object value) {
        return api.put("/voucher", Map.of("id", voucher, field, value));
    }
}
