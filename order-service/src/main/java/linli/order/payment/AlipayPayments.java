package linli.order.payment;

import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import linli.common.api.Refusal;
import linli.order.OrderCode;
import linli.order.alipay.Alipay;
import linli.order.closure.Closures;
import linli.order.lifecycle.Actor;
import linli.order.lifecycle.Lifecycle;
import linli.order.lifecycle.Step;
import linli.order.orders.Orders;
import linli.order.orders.Status;
import linli.order.payment.TradeMapper.State;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Applies Alipay's trades to orders. A notice and a query have the same effect, and either may be repeated. */
@Service
class AlipayPayments {
    private static final Logger log = LoggerFactory.getLogger(AlipayPayments.class);

    /** Alipay takes no deadline that is less than a minute away. */
    private static final Duration SHORTEST_ADDRESS_LIFE = Duration.ofSeconds(70);

    private final Alipay alipay;
    private final Orders orders;
    private final TradeMapper trades;
    private final Lifecycle lifecycle;
    private final Closures closures;
    private final Clock clock;

    AlipayPayments(
            Alipay alipay, Orders orders, TradeMapper trades, Lifecycle lifecycle, Closures closures, Clock clock) {
        this.clock = clock;
        this.alipay = alipay;
        this.orders = orders;
        this.trades = trades;
        this.lifecycle = lifecycle;
        this.closures = closures;
    }

    /** The trade is stored before the buyer has its address, so no payment can come that we do not look for. */
    @Transactional
    Payment begin(long orderId, long buyer) {
        var order = orders.lock(orderId);
        if (order.userId() != buyer) {
            throw new Refusal(OrderCode.ORDER_NOT_FOUND);
        }
        var now = clock.instant();
        if (!order.isPayableAt(now)) {
            throw PaymentRefusals.of(order, now, clock.getZone());
        }
        if (order.payValue() == 0) {
            throw new Refusal(OrderCode.NOTHING_TO_PAY);
        }
        if (order.imported()) {
            // A trade is followed until its order's deadline, and this order has none.
            throw new Refusal(OrderCode.WALLET_ONLY);
        }
        // Money paid past our own deadline, in that minute, is sent back.
        var payBefore =
                Collections.max(List.of(Objects.requireNonNull(order.payBefore()), now.plus(SHORTEST_ADDRESS_LIFE)));
        if (order.useBy() != null && payBefore.isAfter(order.useBy())) {
            throw new Refusal(OrderCode.WALLET_ONLY)
                    .saying("券即将过期，来不及用支付宝支付，请使用余额", "The voucher expires too soon to pay with Alipay; pay by wallet");
        }
        trades.open(order.id(), order.payValue());
        return new Payment(order, alipay.payUrl(order.id(), order.title(), order.payValue(), payBefore));
    }

    /**
     * Money is sent back if its order can no longer be paid. A trade takes money only once, so if the shop is the reason,
     * the order is cancelled too. It must not become payable when the shop opens again.
     *
     * @return false, having changed nothing, unless we opened that trade for that amount
     */
    @Transactional
    boolean apply(Alipay.Trade trade) {
        if (trades.find(trade.orderId())
                .filter(it -> it.amount() == trade.amountFen())
                .isEmpty()) {
            log.warn(
                    "Alipay speaks of {} fen for order {}, which is no trade of ours",
                    trade.amountFen(),
                    trade.orderId());
            return false;
        }
        if (trade.state() == Alipay.TradeState.PAID) {
            var order = orders.lock(trade.orderId());
            var outcome = order.isPayableAt(clock.instant()) ? State.PAID : State.REFUNDING;
            boolean isNew =
                    trades.move(order.id(), State.OPEN, outcome) || trades.move(order.id(), State.CLOSED, outcome);
            if (isNew && outcome == State.PAID) {
                lifecycle.take(Step.PAY_BY_ALIPAY, List.of(order), Actor.BUYER);
            } else if (isNew && order.status() == Status.UNPAID && order.obstacle() != null) {
                lifecycle.take(Step.cancellationFor(order.obstacle()), List.of(order), Actor.LINLI);
                closures.countCancelled(List.of(order));
            }
        }
        return true;
    }

    /** The order is refunded with the trade only if that trade is what paid for it. */
    @Transactional
    void refunded(long orderId) {
        var order = orders.lock(orderId);
        if (trades.move(orderId, State.REFUNDING, State.REFUNDED) && Step.FINISH_REFUND.suits(order)) {
            lifecycle.take(Step.FINISH_REFUND, List.of(order), Actor.LINLI);
        }
    }
}
