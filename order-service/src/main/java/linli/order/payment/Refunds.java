package linli.order.payment;

import java.time.Clock;
import java.util.List;
import linli.common.api.Refusal;
import linli.common.sql.SqlIdList;
import linli.order.OrderCode;
import linli.order.ledger.SaleStock;
import linli.order.lifecycle.Action;
import linli.order.lifecycle.Actor;
import linli.order.lifecycle.Lifecycle;
import linli.order.lifecycle.Step;
import linli.order.lifecycle.StepBatcher;
import linli.order.orders.Order;
import linli.order.orders.Orders;
import linli.order.orders.PayType;
import linli.order.orders.Status;
import linli.order.wallet.WalletEntry;
import linli.order.wallet.Wallets;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

@Service
public class Refunds {
    private final Lifecycle lifecycle;
    private final Wallets wallets;
    private final TradeMapper trades;
    private final SaleStock stock;
    private final StepBatcher batcher;

    Refunds(
            Orders orders,
            Lifecycle lifecycle,
            Wallets wallets,
            TradeMapper trades,
            SaleStock stock,
            TransactionTemplate transactions,
            Clock clock) {
        this.lifecycle = lifecycle;
        this.wallets = wallets;
        this.trades = trades;
        this.stock = stock;
        this.batcher = new StepBatcher(
                Step.BEGIN_REFUND,
                (paid, actor) -> refund(Step.BEGIN_REFUND, paid, actor),
                orders,
                transactions,
                clock);
    }

    /** Refunds an order that the caller may act on, and returns it as it is afterwards. */
    Order request(Order order, Action action) {
        if (Step.BEGIN_REFUND.suits(order)) {
            // A refusal here spares the batch a rollback.
            checkPaidHere(order);
        }
        var afterwards = batcher.take(order, action);
        if (afterwards.status() == Status.REFUNDED) {
            stock.releaseInRedis(afterwards);
        }
        return afterwards;
    }

    /**
     * Sends the money of locked, paid orders back the way it came. A wallet has it when the transaction commits. With
     * Alipay the order stays {@code REFUNDING} until the {@link AlipayTradeJob} has Alipay's confirmation.
     */
    @Transactional(propagation = Propagation.MANDATORY)
    public void refund(Step beginning, List<Order> orders, Actor actor) {
        orders.forEach(Refunds::checkPaidHere);
        lifecycle.take(beginning, orders, actor);
        var toAlipay = paidBy(PayType.ALIPAY, orders);
        if (!toAlipay.isEmpty()) {
            trades.beginRefunds(SqlIdList.of(toAlipay, Order::id));
        }
        var toWallets = paidBy(PayType.WALLET, orders);
        if (!toWallets.isEmpty()) {
            wallets.lock(SqlIdList.of(toWallets, Order::userId));
            wallets.post(toWallets.stream().map(WalletEntry::refundOf).toList());
            lifecycle.take(Step.FINISH_REFUND, toWallets, Actor.LINLI);
        }
    }

    private static List<Order> paidBy(PayType type, List<Order> orders) {
        return orders.stream().filter(order -> order.payType() == type).toList();
    }

    private static void checkPaidHere(Order paid) {
        if (paid.payType() == null) {
            throw new Refusal(OrderCode.PAID_BEFORE_IMPORT);
        }
    }
}
