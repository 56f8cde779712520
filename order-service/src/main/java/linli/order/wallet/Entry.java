package linli.order.wallet;

import linli.order.book.Order;
import org.jspecify.annotations.Nullable;

/** A line of a wallet's ledger. {@code amount} is in fen, and negative for a payment. */
public record Entry(
        long userId,
        Kind kind,
        long amount,
        @Nullable Long orderId,
        @Nullable Long actorId) {

    public enum Kind {
        CREDIT,
        PAYMENT,
        REFUND
    }

    public static Entry paymentOf(Order order) {
        return new Entry(order.userId(), Kind.PAYMENT, -order.payValue(), order.id(), null);
    }

    public static Entry refundOf(Order order) {
        return new Entry(order.userId(), Kind.REFUND, order.payValue(), order.id(), null);
    }
}
