package linli.order.alipay;

import static linli.order.alipay.Alipay.TradeState.ABSENT;
import static linli.order.alipay.Alipay.TradeState.CLOSED;
import static linli.order.alipay.Alipay.TradeState.PAID;
import static linli.order.alipay.Alipay.TradeState.WAITING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import linli.order.alipay.Alipay.Trade;
import linli.order.alipay.standin.AlipayStandIn;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlipayTest {
    private static final long PRICE = 4705;
    private static final AtomicLong ORDERS = new AtomicLong(Long.MAX_VALUE - 1000);

    @AutoClose
    private static final AlipayStandIn STAND_IN = AlipayStandIn.notifying(URI.create("https://linli.invalid"));

    private static final Alipay ALIPAY = Environments.alipayIn(STAND_IN.environment());

    private final long order = ORDERS.incrementAndGet();

    @AfterEach
    void leaveRepliesAlone() {
        STAND_IN.alterReplies(UnaryOperator.identity());
    }

    @Test
    void aTradeIsAbsentThenWaitingThenPaid() {
        assertThat(ALIPAY.query(order)).isEqualTo(new Trade(order, ABSENT, 0));
        open();
        assertThat(ALIPAY.query(order)).isEqualTo(new Trade(order, WAITING, PRICE));
        STAND_IN.pay(order);
        assertThat(ALIPAY.query(order)).isEqualTo(new Trade(order, PAID, PRICE));
    }

    @Test
    void theDeadlineIsGivenInBeijingTime() {
        URI url = ALIPAY.payUrl(order, "Tea", PRICE, Instant.parse("2020-01-01T16:30:00.900Z"));

        assertThat(url.getQuery()).contains("\"time_expire\":\"2020-01-02+00:30:00\"");
        assertThat(STAND_IN.open(url)).isFalse();
        assertThat(STAND_IN.pay(order)).isFalse();
    }

    @Test
    void aBuyerCannotLowerThePriceInTheAddress() {
        assertThat(STAND_IN.open(URI.create(payUrl("Tea").toString().replace("47.05", "0.01"))))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"茶/咖啡 & \"cake\" = 5+5%", "🍵", "a\\b\nc"})
    void anyTitleCanBePaidFor(String title) {
        assertThat(STAND_IN.open(payUrl(title.repeat(100)))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"TRADE_SUCCESS,PAID", "TRADE_FINISHED,PAID", "TRADE_CLOSED,CLOSED", "WAIT_BUYER_PAY,WAITING"})
    void aGenuineNoticeReportsItsTrade(String status, Alipay.TradeState state) {
        open();

        assertThat(ALIPAY.verify(STAND_IN.noticeWith(order, Map.of("trade_status", status))))
                .contains(new Trade(order, state, PRICE));
    }

    @ParameterizedTest
    @CsvSource({
        "app_id,2021000000000002",
        "seller_id,2088000000000002",
        "out_trade_no,abc",
        "out_trade_no,007",
        "out_trade_no,9999999999999999999",
        "total_amount,47.051",
        "total_amount,-1",
        "total_amount,''",
        "trade_status,NEW"
    })
    void aSignedNoticeThatIsForeignOrMalformedIsRefused(String field, String value) {
        open();

        assertThat(ALIPAY.verify(STAND_IN.noticeWith(order, Map.of(field, value))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"total_amount,0.01", "out_trade_no,7", "extra,1", "sign,''", "sign,not Base64!"})
    void anAlteredNoticeIsRefused(String field, String value) {
        open();

        assertThat(ALIPAY.verify(STAND_IN.alteredNotice(order, Map.of(field, value))))
                .isEmpty();
    }

    @Test
    void aForgedNoticeIsRefused() {
        open();

        assertThat(ALIPAY.verify(STAND_IN.forgedNotice(order))).isEmpty();
    }

    @Test
    void aPaymentIsPostedToThePlatform() throws IOException {
        var accept = HttpHandlers.of(200, new Headers(), "success");
        var platform = HttpServer.create(
                new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0),
                0,
                "/api/v1/payment/alipay/notify",
                accept);
        platform.start();
        try (var standIn = AlipayStandIn.notifying(
                URI.create("http://127.0.0.1:" + platform.getAddress().getPort()))) {
            standIn.open(Environments.alipayIn(standIn.environment())
                    .payUrl(order, "Tea", PRICE, Instant.now().plusSeconds(900)));

            assertThat(standIn.payAndNotify(order)).isEqualTo("success");
        } finally {
            platform.stop(0);
        }
    }

    @Test
    void closingIsIdempotentAndStopsPayment() {
        open();

        assertThat(ALIPAY.close(order)).isEqualTo(new Trade(order, CLOSED, PRICE));
        assertThat(ALIPAY.close(order)).isEqualTo(new Trade(order, CLOSED, PRICE));
        assertThat(STAND_IN.pay(order)).isFalse();
    }

    @Test
    void closingTellsThatTheBuyerWon() {
        openAndPay();

        assertThat(ALIPAY.close(order)).isEqualTo(new Trade(order, PAID, PRICE));
    }

    @Test
    void closingAnAbsentTradeDoesNotStopPayment() {
        assertThat(ALIPAY.close(order).state()).isEqualTo(ABSENT);

        openAndPay();
        assertThat(ALIPAY.query(order).state()).isEqualTo(PAID);
    }

    @Test
    void aLatePaymentCanBeRefunded() {
        open();
        ALIPAY.close(order);
        STAND_IN.payLate(order);

        ALIPAY.refund(order, PRICE);

        assertThat(STAND_IN.refundedFen(order)).isEqualTo(PRICE);
        assertThat(ALIPAY.query(order).state()).isEqualTo(CLOSED);
    }

    @Test
    void aRefundIsMadeOnceThroughFailuresAndLostReplies() {
        openAndPay();
        STAND_IN.failNextRefunds(1);
        STAND_IN.loseNextRefundReplies(1);

        assertThatThrownBy(() -> ALIPAY.refund(order, 1000)).hasMessageContaining("ACQ.SYSTEM_ERROR");
        assertThat(STAND_IN.refundedFen(order)).isZero();
        assertThatThrownBy(() -> ALIPAY.refund(order, 1000)).isInstanceOf(AlipayException.class);
        assertThat(STAND_IN.refundedFen(order)).isEqualTo(1000);
        ALIPAY.refund(order, 1000);
        assertThat(STAND_IN.refundedFen(order)).isEqualTo(1000);
    }

    @Test
    void anEarlierRefundOfAnotherAmountDoesNotCount() {
        openAndPay();
        ALIPAY.refund(order, 1000);

        assertThatThrownBy(() -> ALIPAY.refund(order, PRICE)).isInstanceOf(AlipayException.class);
    }

    @Test
    void anUnpaidTradeIsNotRefunded() {
        open();

        assertThatThrownBy(() -> ALIPAY.refund(order, PRICE)).hasMessageContaining("ACQ.TRADE_STATUS_ERROR");
    }

    @Test
    void anAlteredReplyIsNotBelieved() {
        open();

        assertQueryFails(reply -> reply.replace("WAIT_BUYER_PAY", "TRADE_SUCCESS"));
        assertQueryFails(reply -> "{\"other\":{\"sub_code\":\"ACQ.TRADE_NOT_EXIST\"}," + reply.substring(1));
        assertQueryFails(_ -> "<html>Back soon</html>");
        assertQueryFails(_ -> "{}");
    }

    @Test
    void anUnsignedRefusalIsNotBelieved() {
        assertQueryFails(reply -> reply.replaceFirst(",\"sign\":\"[^\"]+\"", ""));
        assertQueryFails(reply -> reply.replaceFirst("\"sign\":\"[^\"]+\"", "\"sign\":\"\""));
    }

    @Test
    void aReplyAboutAnotherOrderIsNotBelieved() {
        openAndPay();
        var first = new AtomicReference<String>();
        STAND_IN.alterReplies(reply -> first.updateAndGet(kept -> kept == null ? reply : kept));
        ALIPAY.query(order);

        assertThatThrownBy(() -> ALIPAY.query(7)).isInstanceOf(AlipayException.class);
    }

    private void assertQueryFails(UnaryOperator<String> alteration) {
        STAND_IN.alterReplies(alteration);
        assertThatThrownBy(() -> ALIPAY.query(order)).isInstanceOf(AlipayException.class);
    }

    private URI payUrl(String title) {
        return ALIPAY.payUrl(order, title, PRICE, Instant.now().plusSeconds(900));
    }

    private void open() {
        assertThat(STAND_IN.open(payUrl("50元代金券"))).isTrue();
    }

    private void openAndPay() {
        open();
        assertThat(STAND_IN.pay(order)).isTrue();
    }
}
