package linli.system.order;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Claims;
import linli.system.harness.Eventually;
import linli.system.harness.Flush;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Vouchers that name other shops, and what a shop's status and owner do to its vouchers. */
@SystemTest
class ChainVouchersIT {
    private final Cluster cluster;
    private final Town town;
    private final ApiClient admin;
    private final Merchant merchant;
    private final Counter counter;
    private final long own;
    private final long branch;

    ChainVouchersIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        admin = town.admin().api();
        merchant = town.newMerchant();
        counter = Counter.of(merchant);
        own = merchant.shopId();
        branch = merchant.api().post("/shop", Town.shopRequest()).data().asLong();
    }

    @Test
    void aBranchShowsAVoucherWithItsTermsForAsLongAsItIsNamedAndListed() {
        assertThat(shownAt(branch)).isEmpty();
        long voucher = counter.offer(Map.of(
                "shopIds",
                List.of(branch),
                "validDays",
                List.of(7, 6),
                "validHours",
                "9:00~14:00",
                "perBuyerLimit",
                2));
        long local = new Counter(merchant.api(), branch).offer();

        assertThat(shownAt(branch)).containsExactly(voucher, local);
        JsonNode shown = counter.shelf().getFirst();
        assertThat(numbersIn(shown.path("shopIds"))).containsExactly(own, branch);
        assertThat(numbersIn(shown.path("validDays"))).containsExactly(6L, 7L);
        assertThat(shown.path("validHours").asString()).isEqualTo("09:00-14:00");
        assertThat(shown.path("perBuyerLimit").asInt()).isEqualTo(2);

        counter.withdraw(voucher).data();
        assertThat(shownAt(branch)).containsExactly(local);
        edit(voucher, "status", 1).data();
        assertThat(shownAt(branch)).containsExactly(voucher, local);
        edit(voucher, "shopIds", List.of(own)).data();
        assertThat(shownAt(branch)).containsExactly(local);
    }

    @Test
    void aVoucherNamesOnlyShopsOfItsOwnerThatAreNotClosed() {
        long voucher = counter.offer();
        var foreign = List.of(branch, town.newMerchant().shopId());
        var sale = merchant.saleRequest(1);
        sale.put("shopIds", foreign);

        assertRefused(merchant.api().post("/voucher/seckill", sale), 403, "FORBIDDEN");
        assertRefused(admin.post("/voucher/seckill", sale), 400, "INVALID_SHOP_IDS");
        assertRefused(edit(voucher, "shopIds", foreign), 403, "FORBIDDEN");
        assertRefused(edit(voucher, "shopIds", List.of(1L << 52)), 404, "SHOP_NOT_FOUND");
        setStatus(branch, "CLOSED");
        assertRefused(edit(voucher, "shopIds", List.of(branch)), 400, "INVALID_SHOP_IDS");

        assertThat(shownAt(own)).containsExactly(voucher);
        assertThat(promisedBy(voucher)).isEmpty();
    }

    @Test
    void aShopIsNamedByTwoHundredVouchersOfOtherShopsHoweverTheyRace() {
        cluster.sql("""
                INSERT INTO linli_voucher.voucher_branch (shop_id, voucher_id)
                WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 199)
                SELECT %d, -n FROM numbers""".formatted(branch));
        long third = merchant.api().post("/shop", Town.shopRequest()).data().asLong();

        var answers = AtOnce.each(
                List.of(own, third, own, third),
                shop -> merchant.api()
                        .post(
                                "/voucher",
                                Map.of(
                                        "shopId",
                                        shop,
                                        "title",
                                        "券",
                                        "payValue",
                                        1,
                                        "actualValue",
                                        2,
                                        "shopIds",
                                        List.of(branch))));

        assertThat(answers)
                .extracting(Reply::code)
                .containsExactlyInAnyOrder("", "TOO_MANY_VOUCHERS", "TOO_MANY_VOUCHERS", "TOO_MANY_VOUCHERS");
        assertThat(shownAt(branch)).hasSize(1);
    }

    @Test
    void aBranchThatClosesIsNotPromisedUntilItOpensAgain() {
        Sale sale = merchant.openSale(5, Map.of("shopIds", List.of(branch)));
        Order before = Buyer.with(0, town).win(sale);

        setStatus(branch, "CLOSED");

        assertThat(promisedBy(sale.id())).isEmpty();
        assertThat(numbersIn(Buyer.with(0, town).win(sale).read().path("shopIds")))
                .doesNotContain(branch);
        assertThat(numbersIn(before.read().path("shopIds"))).contains(branch);
        awaitShownAt(branch, List.of());

        setStatus(branch, "OPEN");

        assertThat(promisedBy(sale.id())).containsExactly(own, branch);
        awaitShownAt(branch, List.of(sale.id()));
    }

    @Test
    void aBranchThatIsSoldIsNotPromisedAndItsNewOwnerCannotEditTheVoucher() {
        long voucher = counter.offer(Map.of("shopIds", List.of(branch)));
        Merchant next = town.newMerchant();

        admin.put("/shop/" + branch + "/owner", Map.of("userId", next.person().id()))
                .data();

        assertThat(promisedBy(voucher)).isEmpty();
        awaitShownAt(branch, List.of());
        assertRefused(next.api().put("/voucher", Map.of("id", voucher, "payValue", 1)), 403, "FORBIDDEN");

        admin.put("/shop/" + own + "/owner", Map.of("userId", next.person().id()))
                .data();
        assertThat(promisedBy(voucher)).containsExactly(own, branch);
    }

    @Test
    void aSuspendedShopSellsNothingEvenAfterAFlushAndGoesOnWhenItOpens() {
        Sale sale = merchant.openSale(1, Map.of("shopIds", List.of(branch)));
        long ordinary = counter.offer();
        var buyers = Buyer.several(3, 0, town);
        Buyer waiter = buyers.get(1);
        Buyer newcomer = buyers.get(2);
        Order held = buyers.getFirst().win(sale);
        waiter.join(sale).data();

        setStatus(own, "SUSPENDED");

        assertThat(List.of(newcomer.join(sale), newcomer.tryToBuy(ordinary, "k")))
                .allSatisfy(it -> assertRefused(it, 409, "SHOP_UNAVAILABLE"));
        assertRefused(newcomer.claim(sale), 409, "SHOP_UNAVAILABLE");
        awaitShownAt(branch, List.of());
        held.cancel().data();
        Flush.allButSessions(cluster);
        assertRefused(newcomer.claim(sale), 409, "SHOP_UNAVAILABLE");
        assertThat(waiter.orders()).isEmpty();

        setStatus(own, "OPEN");

        newcomer.tryToBuy(ordinary, "k").data();
        waiter.awaitOnlyOrder();
        awaitShownAt(branch, List.of(sale.id()));
    }

    @Test
    void aSaleThatIsCreatedOrListedWhileItsShopIsBeingSuspendedSellsNothing() {
        Sale relisted = merchant.openSale(1, Map.of("status", 2));
        var calls = new ArrayList<Supplier<Sale>>(Collections.nCopies(6, () -> merchant.openSale(1)));
        calls.add(3, () -> {
            setStatus(own, "SUSPENDED");
            edit(relisted.id(), "status", 1).data();
            return relisted;
        });

        var sales = AtOnce.each(calls, Supplier::get);

        Person buyer = town.newBuyer();
        assertThat(sales)
                .allSatisfy(sale -> await("the refusal").until(() -> buyer.claim(sale), answer -> {
                    assertThat(answer).matches(it -> !Claims.won(it), "lost");
                    return answer.code().equals("SHOP_UNAVAILABLE");
                }));
    }

    private void setStatus(long shop, String status) {
        admin.put("/shop/" + shop + "/status", Map.of("status", status, "reason", "检查"))
                .data();
    }

    private Reply edit(long voucher, String field, Object value) {
        return merchant.api().put("/voucher", Map.of("id", voucher, field, value));
    }

    private List<Long> promisedBy(long voucher) {
        return numbersIn(admin.get("/voucher/" + voucher).data().path("shopIds"));
    }

    private List<Long> shownAt(long shop) {
        return new Counter(merchant.api(), shop)
                .shelf().stream().map(it -> it.path("id").asLong()).toList();
    }

    private void awaitShownAt(long shop, List<Long> vouchers) {
        Eventually.withinTwoSeconds(
                "the list of shop " + shop, () -> shownAt(shop).equals(vouchers));
    }

    private static List<Long> numbersIn(JsonNode array) {
        return array.valueStream().map(JsonNode::asLong).toList();
    }
}
