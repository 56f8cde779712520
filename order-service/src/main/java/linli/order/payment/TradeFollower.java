package linli.order.payment;

import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Gatherers;
import linli.common.cluster.ThrottledLog;
import linli.order.alipay.Alipay;
import linli.order.alipay.AlipayException;
import linli.order.book.Order;
import linli.order.book.Orders;
import linli.order.book.Status;
import linli.order.payment.TradeMapper.State;
import linli.order.payment.TradeMapper.Trade;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Sees every Alipay trade to its end, whatever notices are lost: asks about it while its order is unpaid, closes it
 * afterwards, and repeats a refund until it is done. Any number of instances share the work.
 */
@Component
class TradeFollower {
    private static final int TRADES_A_ROUND = 200;
    private static final int CALLS_AT_ONCE = 8;
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(60);

    /** The last query comes this long before the deadline, so that a buyer whose notice was lost keeps the order. */
    private static final Duration LAST_CALL = Duration.ofSeconds(1);

    /** A trade that Alipay has never seen cannot be closed. It is watched until its address has surely lapsed. */
    private static final Duration ADDRESS_LAPSE = Duration.ofMinutes(2);

    private final ThrottledLog log = new ThrottledLog(TradeFollower.class);
    private final Alipay alipay;
    private final AlipayPayments payments;
    private final TradeMapper trades;
    private final Orders orders;
    private final Clock clock;

    TradeFollower(Alipay alipay, AlipayPayments payments, TradeMapper trades, Orders orders, Clock clock) {
        this.alipay = alipay;
        this.payments = payments;
        this.trades = trades;
        this.orders = orders;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 250)
    void round() {
        if (alipay.isConfigured()) {
            trades.due(TRADES_A_ROUND).stream()
                    .gather(Gatherers.mapConcurrent(CALLS_AT_ONCE, this::follow))
                    .forEach(_ -> {});
        }
    }

    private Trade follow(Trade trade) {
        var order = orders.get(trade.orderId());
        var left = Duration.between(clock.instant(), Objects.requireNonNull(order.payBefore()));
        try {
            if (!trades.takeTurn(trade, pauseAfter(trade, order, left).toMillis())) {
                return trade;
            }
            if (trade.state() == State.REFUNDING) {
                alipay.refund(trade.orderId(), trade.amount());
                payments.refunded(trade.orderId());
            } else {
                ask(order, left);
            }
        } catch (AlipayException e) {
            log.warn("The trade of order {} will be tried again: {}", trade.orderId(), e.getMessage());
        }
        return trade;
    }

    private void ask(Order order, Duration left) {
        boolean wanted = order.status() == Status.UNPAID;
        var news = wanted ? alipay.query(order.id()) : alipay.close(order.id());
        if (news.state() == Alipay.TradeState.PAID) {
            payments.hear(news);
        } else if (news.state() == Alipay.TradeState.CLOSED
                || (news.state() == Alipay.TradeState.ABSENT
                        && left.plus(ADDRESS_LAPSE).isNegative())) {
            trades.move(order.id(), State.OPEN, State.CLOSED);
        }
    }

    /** It doubles from a second, and is cut short around an unpaid order's deadline. */
    private static Duration pauseAfter(Trade trade, Order order, Duration left) {
        var pause = Collections.min(List.of(Duration.ofSeconds(1L << Math.min(trade.attempts(), 6)), LONGEST_PAUSE));
        if (order.status() != Status.UNPAID) {
            return pause;
        }
        var untilLastCall = left.minus(LAST_CALL);
        return Collections.min(List.of(pause, untilLastCall.isPositive() ? untilLastCall : LAST_CALL));
    }
}
