package linli.system.order;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Refusals.assertInStatus;
import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import linli.cli.audit.Auditor;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.order.alipay.standin.AlipayStandIn;
import linli.system.harness.AtOnce;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@SystemTest
class AlipayIT {
    private static AlipayStandIn alipay;

    private final Cluster cluster;
    private final Town town;
    private final Sale sale;
    private final Buyer buyer;
    private final Order order;
    private final long trade;

    /** Each test starts with the buyer on Alipay's page. */
    AlipayIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        sale = town.openSale(1);
        buyer = Buyer.with(Buyer.PRICE, town);
        order = buyer.win(sale);
        trade = openPage(order);
    }

    @BeforeAll
    static void connect(Cluster cluster) {
        alipay = AlipayStandIn.notifying(cluster.url());
        cluster.restart("order-service", alipay.environment());
    }

    /** The next test starts it again, unconfigured. */
    @AfterAll
    static void disconnect(Cluster cluster) {
        cluster.stop("order-service");
        alipay.close();
    }

    @Test
    void anImportedOrderHasNoDeadlineAndSoOpensNoTrade() {
        Order imported = buyer.win(town.openSale(1));
        cluster.sql(
                "UPDATE linli_order.voucher_order SET imported = TRUE, pay_before = NULL WHERE id = " + imported.id());

        assertRefused(
                buyer.api().post("/voucher-order/" + imported.id() + "/pay", Map.of("payType", 2)), 409, "WALLET_ONLY");
    }

    @Test
    void aNoticePaysTheOrderOnceHoweverOftenItComes() {
        assertThat(order.status()).isEqualTo("UNPAID");
        assertThat(alipay.pay(trade)).isTrue();

        assertThat(AtOnce.each(Collections.nCopies(5, alipay.notice(trade)), alipay::send))
                .containsOnly("success");

        assertThat(order.steps()).containsExactly("CREATE", "PAY_BY_ALIPAY");
        assertThat(order.read().path("payType").asInt()).isEqualTo(2);
        assertInStatus(order.payByAlipay(), "PAID");
        assertThat(Counter.of(sale.merchant()).redeem(order.code())).matches(Reply::success);
        assertSettled(0, Buyer.PRICE);
    }

    @Test
    void aPaymentWhoseNoticeIsLostIsFoundByAsking() {
        assertThat(alipay.pay(trade)).isTrue();

        assertThat(order.awaitStatus("PAID").steps()).containsExactly("CREATE", "PAY_BY_ALIPAY");
        assertSettled(0, Buyer.PRICE);
    }

    @Test
    void forgedAlteredAndForeignNoticesAreRefusedAndChangeNothing() {
        Order other = buyer.buy(Counter.of(sale.merchant()).offer());
        openPage(other);

        assertThat(List.of(
                        alipay.forgedNotice(trade),
                        alipay.alteredNotice(trade, Map.of("total_amount", "0.01")),
                        alipay.alteredNotice(trade, Map.of("out_trade_no", other.id())),
                        alipay.alteredNotice(trade, Map.of("sign", "")),
                        alipay.noticeWith(trade, Map.of("app_id", "2021000000000002")),
                        alipay.noticeWith(trade, Map.of("seller_id", "2088000000000002")),
                        alipay.noticeWith(trade, Map.of("total_amount", "79.99")),
                        alipay.noticeWith(trade, Map.of("out_trade_no", "1")),
                        Map.<String, String>of()))
                .allSatisfy(notice -> assertThat(alipay.send(notice)).contains("BAD_NOTICE"));
        assertThat(alipay.send(alipay.noticeWith(trade, Map.of("trade_status", "WAIT_BUYER_PAY"))))
                .isEqualTo("success");

        assertThat(List.of(order, other))
                .allSatisfy(it -> assertThat(it.steps()).containsExactly("CREATE"));
        assertThat(alipay.payAndNotify(trade)).isEqualTo("success");
        assertThat(order.status()).isEqualTo("PAID");
    }

    /** Alipay still has the old deadline, so only our call can have closed these. */
    @Test
    void theTradeOfAnExpiredOrCancelledOrderIsClosed() {
        Order cancelled = buyer.buy(Counter.of(sale.merchant()).offer());
        long second = openPage(cancelled);

        cancelled.cancel().data();
        order.expire(cluster);

        await("closed trades").until(() -> alipay.isClosed(trade) && alipay.isClosed(second));
        assertThat(alipay.pay(trade)).isFalse();
        assertInStatus(order.payByAlipay(), "CANCELLED");
    }

    @Test
    void aPaymentThatArrivesTwiceAfterItsUnitWasResoldIsRefundedOnce() {
        order.expire(cluster);
        Order resold = Buyer.with(Buyer.PRICE, town).winSoon(sale).paid();

        alipay.payLate(trade);
        assertThat(List.of(alipay.send(alipay.notice(trade)), alipay.send(alipay.notice(trade))))
                .containsOnly("success");

        assertSettled(Buyer.PRICE, Buyer.PRICE);
        assertThat(alipay.send(alipay.notice(trade))).isEqualTo("success");
        assertThat(tradeState()).isEqualTo("REFUNDED");
        assertThat(order.steps()).containsExactly("CREATE", "EXPIRE");
        assertThat(resold.status()).isEqualTo("PAID");
        sale.awaitCleanAudit(1);
    }

    @Test
    void anOrderPaidByWalletAndAlipayKeepsTheFirstPaymentAndReturnsTheSecond() {
        order.paid();

        alipay.payLate(trade);
        assertThat(alipay.send(alipay.notice(trade))).isEqualTo("success");

        assertSettled(Buyer.PRICE, 0);
        assertThat(order.steps()).containsExactly("CREATE", "PAY_BY_WALLET");
    }

    @Test
    void aRefundIsRepeatedThroughAFailureAndALostReplyAndMovesTheMoneyOnce() {
        alipay.payAndNotify(trade);
        alipay.failNextRefunds(1);
        alipay.loseNextRefundReplies(1);

        assertThat(order.refund().data().path("status").asString()).isEqualTo("REFUNDING");
        assertInStatus(order.refund(), "REFUNDING");
        assertInStatus(Counter.of(sale.merchant()).redeem(order.code()), "REFUNDING");

        assertThat(order.awaitStatus("REFUNDED").steps())
                .containsExactly("CREATE", "PAY_BY_ALIPAY", "BEGIN_REFUND", "FINISH_REFUND");
        assertSettled(Buyer.PRICE, Buyer.PRICE);
        sale.awaitCleanAudit(0);
    }

    @Test
    void aRefundThatAlipayRefusesRaisesAGaugeAndIsRepeatedThreeSecondsLater() throws IOException {
        alipay.payAndNotify(trade);
        alipay.refuseRefunds("ACQ.TRADE_HAS_FINISHED");
        try {
            order.refund().data();
            await("the gauge").atMost(Duration.ofSeconds(20)).until(this::stuckRefunds, stuck -> stuck == 1);
        } finally {
            alipay.refuseRefunds(null);
        }

        order.awaitStatus("REFUNDED");
        var calls = alipay.refundCalls(trade);
        assertThat(Duration.between(calls.get(0), calls.get(1))).isGreaterThanOrEqualTo(Duration.ofSeconds(3));
        assertThat(Files.readAllLines(cluster.logs("order-service").getFirst()))
                .filteredOn(line -> line.contains("ERROR") && line.contains(order.id()))
                .singleElement()
                .asString()
                .contains("ACQ.TRADE_HAS_FINISHED");
        await("the gauge to fall").until(this::stuckRefunds, stuck -> stuck == 0);
    }

    @Test
    void aRefundThatFailsForLongRaisesTheGaugeToo() {
        alipay.payAndNotify(trade);
        alipay.refuseRefunds("ACQ.SYSTEM_ERROR");
        String trades = "UPDATE linli_order.alipay_trade SET %s WHERE order_id = " + trade;
        try {
            order.refund().data();
            cluster.sql(trades.formatted("attempts = 30, due_at = NOW(3)"));
            await("the gauge").atMost(Duration.ofSeconds(20)).until(this::stuckRefunds, stuck -> stuck == 1);
        } finally {
            alipay.refuseRefunds(null);
        }
        cluster.sql(trades.formatted("due_at = NOW(3)"));
        order.awaitStatus("REFUNDED");
    }

    @Test
    void aTradeWithoutAnOrderStopsNoOther() {
        cluster.sql(
                "INSERT INTO linli_order.alipay_trade (order_id, amount, state, due_at) VALUES (7, 1, 'OPEN', '2020-01-01')");
        try {
            assertThat(alipay.pay(trade)).isTrue();
            await("the payment").atMost(Duration.ofSeconds(20)).until(order::status, "PAID"::equals);
            assertThat(cluster.sql("SELECT attempts > 0 FROM linli_order.alipay_trade WHERE order_id = 7"))
                    .as("it has left the head of the queue")
                    .isEqualToIgnoringWhitespace("1");
        } finally {
            cluster.sql("DELETE FROM linli_order.alipay_trade WHERE order_id = 7");
        }
    }

    @Test
    void noAddressOutlivesUseBy() {
        var counter = Counter.of(sale.merchant());
        Order soon = buyer.buy(
                counter.offer(Map.of("useBy", Instant.now().plusSeconds(50).toString())));

        assertRefused(soon.payByAlipay(), 409, "WALLET_ONLY");
        soon.paid().refund().data();
    }

    @Test
    void moneyThatArrivesPastTheDeadlineIsReturnedEvenIfTheOrderIsNotClosedYet() {
        String update = "UPDATE linli_order.voucher_order SET %s WHERE id = " + order.id();
        cluster.sql(update.formatted("pay_before = NOW(3), retry_at = NOW(3) + INTERVAL 1 HOUR"));

        assertThat(alipay.payAndNotify(trade)).isEqualTo("success");

        assertSettled(Buyer.PRICE, Buyer.PRICE);
        cluster.sql(update.formatted("retry_at = NULL"));
        assertThat(order.awaitStatus("CANCELLED").steps()).containsExactly("CREATE", "EXPIRE");
    }

    @Test
    void aSuspendedShopOpensNoPageAndMoneyThatArrivesAllTheSameIsReturned() {
        new ShopCloser(town.admin().api(), cluster).set(sale.merchant().shopId(), "SUSPENDED");

        assertRefused(order.payByAlipay(), 409, "SHOP_UNAVAILABLE");
        assertThat(alipay.payAndNotify(trade)).isEqualTo("success");

        assertThat(order.steps()).containsExactly("CREATE", "CANCEL_SUSPENDED");
        assertSettled(Buyer.PRICE, Buyer.PRICE);
    }

    @Test
    void aClosureSendsMoneyBackToAlipay() {
        assertThat(alipay.payAndNotify(trade)).isEqualTo("success");

        new ShopCloser(town.admin().api(), cluster).set(sale.merchant().shopId(), "CLOSED");

        assertThat(order.awaitStatus("REFUNDED").steps())
                .containsExactly("CREATE", "PAY_BY_ALIPAY", "REFUND_CLOSED", "FINISH_REFUND");
        assertSettled(Buyer.PRICE, Buyer.PRICE);
    }

    @Test
    void neitherAFreeOrderNorSomebodyElsesGetsAPage() {
        assertRefused(
                buyer.buy(Counter.of(sale.merchant()).offer(Map.of("payValue", 0)))
                        .payByAlipay(),
                409,
                "NOTHING_TO_PAY");
        assertRefused(new Order(order.id(), Buyer.with(0, town)).payByAlipay(), 404, "ORDER_NOT_FOUND");
    }

    private static long openPage(Order order) {
        assertThat(alipay.open(
                        URI.create(order.payByAlipay().data().path("payUrl").asString())))
                .isTrue();
        return Long.parseLong(order.id());
    }

    private void assertSettled(long refundedByAlipay, long inWallet) {
        await("a settled trade").until(() -> tradeState(), (refundedByAlipay == 0 ? "PAID" : "REFUNDED")::equals);
        assertThat(alipay.refundedFen(trade)).isEqualTo(refundedByAlipay);
        assertThat(buyer.balance()).isEqualTo(inWallet);
        assertThat(new Auditor(town.admin().api()).auditMoney().breaches()).isEmpty();
    }

    /** The gauge, less the refunds that earlier runs have left on a borrowed cluster. */
    private int stuckRefunds() {
        String gauge = ApiClient.at(cluster.managementUrl("order-service"))
                .get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith("linli_refunds_stuck"))
                .findFirst()
                .orElseThrow();
        String others = cluster.sql(
                "SELECT COUNT(*) FROM linli_order.alipay_trade WHERE problem IS NOT NULL AND order_id != " + trade);
        return (int) Double.parseDouble(gauge.substring(gauge.lastIndexOf(' '))) - Integer.parseInt(others.strip());
    }

    private String tradeState() {
        return cluster.sql("SELECT state FROM linli_order.alipay_trade WHERE order_id = " + order.id())
                .strip();
    }
}
