package linli.system.order;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Refusals.assertInStatus;
import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Servers;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

/** A voucher of a head office that is also good at its branch, and who may do what with its orders. */
@SystemTest
class TillIT {
    private static final String WRONG_CODE = "0000-0000-000A";

    private final Cluster cluster;
    private final Town town;
    private final Till head;
    private final Till branch;
    private final Buyer buyer;
    private final long voucher;
    private final Order order;
    private final String code;

    TillIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        head = Till.ofNewMerchant(town);
        branch = head.newBranch();
        buyer = Buyer.with(20 * Buyer.PRICE, town);
        voucher = offer(Map.of());
        order = buyer.buy(voucher).paid();
        code = order.code();
    }

    @Test
    void aPreviewSpendsNothingAndARedemptionRecordsItsBranchAndCashier() {
        var cashier = branch.newCashier(town);

        var preview = cashier.preview(code).data();
        assertThat(preview.path("redeemable").asBoolean()).isTrue();
        assertThat(preview.path("actualValue").asLong()).isEqualTo(10_000);
        assertThat(preview.propertyNames()).doesNotContain("reason", "redeemCode");
        assertThat(order.status()).isEqualTo("PAID");

        var redeemed = cashier.redeem(code).data();
        assertThat(redeemed.path("redeemedShopId").asLong()).isEqualTo(branch.shopId());
        assertThat(redeemed.path("redeemedBy").asLong()).isEqualTo(cashier.id());
        assertThat(List.of(head.redeemed(), branch.redeemed())).containsExactly(0L, 1L);
        assertNotRedeemable(cashier, code, "WRONG_STATUS");
    }

    @Test
    void aKeyRedeemsAndReadsAtItsOwnShopAndDoesNothingElse() {
        var key = branch.newKey(town);
        assertRefused(key.api().get(order.path()), 404, "ORDER_NOT_FOUND");
        assertRefused(key.at(head.shopId()).redeem(code), 403, "FORBIDDEN");

        var redeemed = key.counter().redeem(code).data();

        assertThat(redeemed.path("redeemedShopId").asLong()).isEqualTo(branch.shopId());
        assertThat(redeemed.path("redeemedByKey").asLong()).isEqualTo(key.id());
        assertThat(redeemed.has("redeemedBy")).isFalse();
        assertThat(List.of(
                        key.api().get(order.path()),
                        key.orders(""),
                        key.lookUp(order.id()),
                        key.preview(code),
                        key.changes("")))
                .allSatisfy(it ->
                        assertThat(it.data().toString()).contains(order.id()).doesNotContain(code));
        assertThat(key.api()
                        .get(order.path() + "/history")
                        .data()
                        .at("/2/keyId")
                        .asLong())
                .isEqualTo(key.id());
        assertThat(List.of(
                        key.unredeem(order),
                        key.counter().refund(order),
                        key.statement(),
                        key.at(head.shopId()).orders("")))
                .allSatisfy(it -> assertRefused(it, 403, "FORBIDDEN"));

        branch.unredeem(order).data();
        assertThat(key.orders("").data()).isEmpty();
    }

    @Test
    void thoseWhoDoNotWorkAtAShopAreRefusedAndACashierReadsNothing() {
        var elsewhere = head.newCashier(town).at(branch.shopId());
        var cashier = branch.newCashier(town);
        var user = new Till(buyer.api(), buyer.id(), branch.shopId());

        for (var stranger : List.of(user, elsewhere, Till.ofNewMerchant(town).at(branch.shopId()))) {
            assertThat(List.of(
                            stranger.preview(code),
                            stranger.redeem(code),
                            stranger.redeem(WRONG_CODE),
                            stranger.lookUp(code),
                            stranger.changes("")))
                    .allSatisfy(it -> assertRefused(it, 403, "FORBIDDEN"));
        }
        var visitor = new Till(town.visitor(), 0, branch.shopId());
        assertThat(List.of(visitor.preview(code), visitor.redeem(code), visitor.lookUp(code), visitor.changes("")))
                .allMatch(it -> it.status() == 401);
        assertRefused(user.counter().redeem(WRONG_CODE), 403, "FORBIDDEN");

        cashier.redeem(code).data();
        assertThat(List.of(cashier.lookUp(order.id()), cashier.orders(""), cashier.changes(""), cashier.statement()))
                .allSatisfy(it -> assertRefused(it, 403, "FORBIDDEN"));
        assertThat(List.of(cashier.api().get(order.path()), cashier.counter().refund(order)))
                .allSatisfy(it -> assertRefused(it, 404, "ORDER_NOT_FOUND"));

        branch.api()
                .delete("/shop/" + branch.shopId() + "/staff/" + cashier.id())
                .data();
        assertRefused(cashier.preview(code), 403, "FORBIDDEN");
        assertRefused(cashier.unredeem(order), 403, "FORBIDDEN");
    }

    @Test
    void aCashierReversesOnlyTheirOwnAndMayRepeatBothWrites() {
        var cashier = branch.newCashier(town);
        var redeeming = cashier.with("Idempotency-Key", "redeem-" + order.id());
        var reversing = cashier.with("Idempotency-Key", "reverse-" + order.id());

        var redeemed = redeeming.redeem(code).data();
        loseStoredAnswers(cashier);
        assertThat(redeeming.redeem(code).data()).isEqualTo(redeemed);
        assertRefused(branch.newCashier(town).unredeem(order), 403, "FORBIDDEN");

        var reversed = reversing.unredeem(order).data();
        loseStoredAnswers(cashier);
        assertThat(reversing.unredeem(order).data()).isEqualTo(reversed);
        assertThat(reversed.propertyNames()).doesNotContain("redeemedShopId", "redeemedBy", "redeemTime");
        assertThat(order.steps()).containsExactly("CREATE", "PAY_BY_WALLET", "REDEEM", "UNREDEEM");

        branch.redeem(code).data();
        assertRefused(cashier.unredeem(order), 403, "FORBIDDEN");
    }

    @Test
    void aReversalComesOffTheBranchAndTellsOnlyTheShopWhy() {
        branch.redeem(code).data();
        String path = order.path() + "/unredeem";

        assertRefused(branch.api().post(path, Map.of("reason", "错".repeat(256))), 400, "INVALID_REASON");
        branch.api().post(path, Map.of("reason", " 扫错了\"券\" ")).data();

        assertThat(List.of(head.redeemed(), branch.redeemed())).containsOnly(0L);
        var step = head.api().get(order.path() + "/history").data().path(3);
        assertThat(step.path("reason").asString()).isEqualTo("扫错了\"券\"");
        assertThat(step.path("shopId").asLong()).isEqualTo(branch.shopId());
        assertThat(order.history()).noneMatch(it -> it.has("reason"));
    }

    @Test
    void anOrderKeepsTheShopsDaysAndHoursOnWhichItWasBought() {
        var now = ZonedDateTime.now(ZoneId.of("Asia/Shanghai"));
        var anotherDay = List.of(now.getDayOfWeek().plus(3).getValue());
        var around = hours(now.minusHours(1), now.plusHours(1));
        var later = head.newBranch();
        var inHours = buyer.buy(offer(Map.of("validHours", around))).paid();
        var outOfHours = buyer.buy(offer(Map.of("validHours", hours(now.plusHours(2), now.plusHours(3)))))
                .paid();

        head.api()
                .put(
                        "/voucher",
                        Map.of(
                                "id",
                                voucher,
                                "validDays",
                                anotherDay,
                                "shopIds",
                                List.of(head.shopId(), later.shopId())))
                .data();
        var afterwards = buyer.buy(voucher).paid();

        assertThat(inHours.read().path("validHours").asString()).isEqualTo(around);
        assertThat(afterwards.read().path("validDays")).hasToString(anotherDay.toString());
        assertThat(order.read().path("shopIds")).hasToString("[" + head.shopId() + "," + branch.shopId() + "]");
        assertNotRedeemable(branch, outOfHours.code(), "NOT_VALID_NOW");
        assertNotRedeemable(later, afterwards.code(), "NOT_VALID_NOW");
        assertThat(later.redeem(code).body())
                .isEqualTo(later.redeem(WRONG_CODE).body())
                .contains("REDEEM_CODE_NOT_FOUND");
        assertThat(List.of(branch.redeem(code), branch.redeem(inHours.code()))).allMatch(Reply::success);
    }

    @Test
    void aFlashSalesOrderIsGoodAtItsBranchToo() {
        var merchant = town.newMerchant();
        var outlet = new Till(merchant.api(), merchant.person().id(), merchant.shopId()).newBranch();
        var won = buyer.win(merchant.openSale(1, Map.of("shopIds", List.of(merchant.shopId(), outlet.shopId()))))
                .paid();

        assertThat(outlet.redeem(won.code()).data().path("redeemedShopId").asLong())
                .isEqualTo(outlet.shopId());
    }

    @Test
    void onlyTheRedeemingShopHasToBeOpen() {
        town.admin()
                .api()
                .put("/shop/" + head.shopId() + "/status", Map.of("status", "SUSPENDED", "reason", "检查"))
                .data();

        assertNotRedeemable(head, code, "SHOP_UNAVAILABLE");
        assertThat(branch.redeem(code)).matches(Reply::success);
    }

    @Test
    void wrongCodesOfEveryCallCountAgainstTheirCashierOrKeyAlone() {
        var cashier = branch.newCashier(town);
        var key = branch.newKey(town);

        assertThat(AtOnce.each(
                        IntStream.range(0, 10).boxed().toList(),
                        _ -> List.of(
                                cashier.preview(WRONG_CODE),
                                cashier.counter().redeem(WRONG_CODE),
                                key.redeem(WRONG_CODE),
                                key.lookUp(WRONG_CODE))))
                .allSatisfy(answers -> assertThat(answers).allMatch(it -> it.status() == 404));

        assertThat(List.of(cashier.preview(code), cashier.redeem(code), key.redeem(code), key.lookUp(code)))
                .allSatisfy(it -> assertRefused(it, 429, "TOO_MANY_GUESSES"));
        assertThat(List.of(branch.preview(code), branch.newCashier(town).redeem(code)))
                .allMatch(Reply::success);
    }

    @Test
    void anOrderIsFoundByItsNumberOrCodeAsTheyAreTyped() {
        assertThat(List.of(
                        head.lookUp(" " + order.id() + " "),
                        branch.lookUp(code.replace('-', ' ').toLowerCase(Locale.ROOT))))
                .allSatisfy(it ->
                        assertThat(it.data().toString()).contains(order.id()).doesNotContain(code));
        var other = Till.ofNewMerchant(town);
        assertThat(List.of(other.lookUp(order.id()), other.lookUp(code), head.lookUp("9".repeat(30)), head.lookUp("券")))
                .allSatisfy(it -> assertRefused(it, 404, "ORDER_NOT_FOUND"));
        assertRefused(head.lookUp(" "), 400, "INVALID_Q");
    }

    @Test
    void aBranchesListPagesThroughWhatItSoldAndWhatItRedeemed() {
        var sold = buyer.buy(branch.counter().offer());
        var last = buyer.buy(voucher).paid();
        buyer.buy(voucher);
        branch.redeem(code).data();
        branch.redeem(last.code()).data();

        assertThat(ids(branch.orders("size=2"))).containsExactly(last.id(), sold.id());
        assertThat(ids(branch.orders("before=" + last.id()))).containsExactly(sold.id(), order.id());
        assertThat(ids(branch.orders("voucherId=" + voucher))).containsExactly(last.id(), order.id());
        assertThat(ids(branch.orders("status=UNPAID"))).containsExactly(sold.id());
    }

    @Test
    void ofManyTillsThatRedeemEachCodeAtOnceOneWins() {
        var tills = List.of(head, branch);
        tills.forEach(till -> till.redeem(buyer.buy(voucher).paid().code()).data());
        var codes = AtOnce.each(
                Collections.nCopies(8, voucher), it -> buyer.buy(it).paid().code());

        var answers = AtOnce.each(
                codes, each -> AtOnce.each(List.of(head, branch, head, branch, branch), till -> till.redeem(each)));

        assertThat(answers)
                .allSatisfy(ofCode -> assertThat(ofCode)
                        .filteredOn(it -> !it.success())
                        .hasSize(4)
                        .allSatisfy(it -> assertInStatus(it, "REDEEMED")));
        long atBranch = answers.stream()
                .flatMap(List::stream)
                .filter(it -> it.success() && it.data().path("redeemedShopId").asLong() == branch.shopId())
                .count();
        assertThat(List.of(head.redeemed(), branch.redeemed())).containsExactly(9 - atBranch, 1 + atBranch);
    }

    @Test
    void aShopsLockedStatementHoldsUpNoOtherShop() throws SQLException {
        List.of(head, branch)
                .forEach(till -> till.redeem(buyer.buy(voucher).paid().code()).data());
        String other = buyer.buy(voucher).paid().code();

        CompletableFuture<Reply> waiting;
        try (var mysql = Servers.mysql(cluster);
                var statement = mysql.createStatement()) {
            mysql.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
            mysql.setAutoCommit(false);
            statement.execute("SELECT 1 FROM shop_day WHERE shop_id = " + head.shopId() + " FOR UPDATE");
            waiting = CompletableFuture.supplyAsync(() -> head.redeem(code), Thread::startVirtualThread);
            await("the redemption to wait for its statement")
                    .until(() -> !cluster.sql(
                                    "SELECT 1 FROM information_schema.processlist WHERE info LIKE 'INSERT INTO shop_day%ROW("
                                            + head.shopId() + ",%'")
                            .isBlank());

            assertThat(branch.redeem(other)).matches(Reply::success);
            assertThat(waiting).isNotDone();
        }
        assertThat(waiting.join()).matches(Reply::success);
    }

    private long offer(Map<String, ?> fields) {
        var all = new HashMap<String, Object>(fields);
        all.put("shopIds", List.of(head.shopId(), branch.shopId()));
        return head.counter().offer(all);
    }

    /** As a service leaves them that is killed just after its commit. */
    private void loseStoredAnswers(Till till) {
        cluster.sql("UPDATE linli_order.idempotency SET answer = NULL, held_until = NULL WHERE user_id = " + till.id());
    }

    /** A preview gives the refusal that redeeming gets. */
    private static void assertNotRedeemable(Till till, String code, String reason) {
        var preview = till.preview(code).data();
        var refusal = till.redeem(code);

        assertRefused(refusal, 409, reason);
        assertThat(preview.path("redeemable").asBoolean()).isFalse();
        assertThat(preview.path("reason").asString()).isEqualTo(reason);
        assertThat(preview.path("message").asString()).isEqualTo(refusal.errorMsg());
    }

    private static String hours(ZonedDateTime start, ZonedDateTime end) {
        return "%tR-%tR".formatted(start, end);
    }

    private static List<String> ids(Reply list) {
        return list.data().valueStream().map(it -> it.path("id").asString()).toList();
    }
}
