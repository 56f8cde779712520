package linli.order.alipay.standin;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;

/** One trade in Alipay's books. Methods that return fields return those of Alipay's reply. */
final class Trade {
    static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").withZone(ZoneId.of("Asia/Shanghai"));
    private static final AtomicLong NUMBERS = new AtomicLong(2027010222001400000L);

    enum Status {
        WAIT_BUYER_PAY,
        TRADE_SUCCESS,
        TRADE_CLOSED
    }

    private final long number = NUMBERS.incrementAndGet();
    private final String outTradeNo;
    private final String subject;
    private final long amountFen;
    private final Instant expiry;
    private final Map<String, Long> refunds = new HashMap<>();
    private boolean paid;
    private boolean closed;

    Trade(JsonNode request) {
        outTradeNo = request.required("out_trade_no").asString();
        subject = request.required("subject").asString();
        amountFen = fen(request.required("total_amount"));
        expiry = TIME.parse(request.required("time_expire").asString(), Instant::from);
    }

    static Map<String, String> refusal(String subCode) {
        return Map.of("code", "40004", "msg", "Business Failed", "sub_code", subCode, "sub_msg", "业务处理失败");
    }

    boolean isValid() {
        return amountFen > 0 && subject.matches("[^/=&]{1,256}");
    }

    synchronized Status status() {
        if (paid) {
            return refundedFen() == amountFen ? Status.TRADE_CLOSED : Status.TRADE_SUCCESS;
        }
        return closed || !Instant.now().isBefore(expiry) ? Status.TRADE_CLOSED : Status.WAIT_BUYER_PAY;
    }

    synchronized boolean pay() {
        boolean waiting = status() == Status.WAIT_BUYER_PAY;
        paid |= waiting;
        return waiting;
    }

    synchronized void payLate() {
        paid = true;
    }

    synchronized long refundedFen() {
        return refunds.values().stream().mapToLong(Long::longValue).sum();
    }

    Map<String, String> query() {
        return success(Map.of("trade_status", status().name(), "total_amount", yuan(amountFen)));
    }

    synchronized Map<String, String> close() {
        if (status() != Status.WAIT_BUYER_PAY) {
            return refusal("ACQ.TRADE_STATUS_ERROR");
        }
        closed = true;
        return success(Map.of());
    }

    synchronized Map<String, String> refund(JsonNode request) {
        String requestNo = request.required("out_request_no").asString();
        long fen = fen(request.required("refund_amount"));
        Long earlier = refunds.get(requestNo);
        if (earlier != null) {
            return earlier == fen ? refundReply("N") : refusal("ACQ.DISCORDANT_REPEAT_REQUEST");
        }
        if (status() != Status.TRADE_SUCCESS) {
            return refusal("ACQ.TRADE_STATUS_ERROR");
        }
        if (fen <= 0 || fen > amountFen - refundedFen()) {
            return refusal("ACQ.REFUND_AMT_NOT_EQUAL_TOTAL");
        }
        refunds.put(requestNo, fen);
        return refundReply("Y");
    }

    /** The query succeeds even when there is no such refund. */
    synchronized Map<String, String> queryRefund(JsonNode request) {
        String requestNo = request.required("out_request_no").asString();
        Long fen = refunds.get(requestNo);
        return success(
                fen == null
                        ? Map.of()
                        : Map.of(
                                "out_request_no",
                                requestNo,
                                "refund_amount",
                                yuan(fen),
                                "refund_status",
                                "REFUND_SUCCESS"));
    }

    /** This trade's part of the notice that it was paid. */
    Map<String, String> paymentNotice() {
        return Map.of(
                "notify_id", "N" + number,
                "trade_no", Long.toString(number),
                "out_trade_no", outTradeNo,
                "subject", subject,
                "trade_status", Status.TRADE_SUCCESS.name(),
                "total_amount", yuan(amountFen),
                "fund_bill_list", "[{\"amount\":\"%s\",\"fundChannel\":\"ALIPAYACCOUNT\"}]".formatted(yuan(amountFen)));
    }

    private Map<String, String> refundReply(String fundChange) {
        return success(Map.of("fund_change", fundChange, "refund_fee", yuan(refundedFen())));
    }

    private Map<String, String> success(Map<String, String> details) {
        var reply = new HashMap<>(details);
        reply.putAll(Map.of(
                "code", "10000", "msg", "Success", "trade_no", Long.toString(number), "out_trade_no", outTradeNo));
        return reply;
    }

    private static long fen(JsonNode yuan) {
        return new BigDecimal(yuan.asString()).movePointRight(2).longValueExact();
    }

    private static String yuan(long fen) {
        return "%d.%02d".formatted(fen / 100, fen % 100);
    }
}
