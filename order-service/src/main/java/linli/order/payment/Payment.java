package linli.order.payment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.net.URI;
import linli.common.api.Refusal;
import linli.order.book.Order;
import linli.order.book.PayType;
import org.jspecify.annotations.Nullable;

/** What came of a request to pay. */
sealed interface Payment {

    record Request(long orderId, long buyer, PayType type) {}

    /** With a {@code payUrl} the order is still unpaid, and the buyer goes there. */
    record Accepted(@JsonUnwrapped Order order, @Nullable URI payUrl) implements Payment {}

    record Refused(Refusal refusal) implements Payment {}
}
