package linli.order.purchase;

import java.util.List;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.sale.Claim;
import linli.common.web.Idempotency;
import linli.order.book.NewOrders;
import linli.order.book.Status;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PurchaseController {
    private final QuoteClient vouchers;
    private final NewOrders newOrders;
    private final Idempotency idempotency;

    PurchaseController(QuoteClient vouchers, NewOrders newOrders, Idempotency idempotency) {
        this.vouchers = vouchers;
        this.newOrders = newOrders;
        this.idempotency = idempotency;
    }

    @PostMapping("/voucher-order/buy/{voucherId}")
    Reply<String> buy(
            Caller caller,
            @PathVariable long voucherId,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key) {
        var quote = vouchers.quote(voucherId);
        // Refused only inside, since a repeat gets its order even if the voucher has been withdrawn meanwhile.
        long orderId = idempotency.once(caller, key, "buy " + voucherId, () -> {
            if (quote.terms() == null) {
                throw new Refusal(Objects.requireNonNull(quote.refusal()), "voucherId");
            }
            var claim = new Claim(quote.orderId(), caller.id());
            newOrders.insert(List.of(NewOrders.Alike.of(quote.terms(), false, Status.UNPAID, List.of(claim))));
            return quote.orderId();
        });
        return Reply.of(Long.toString(orderId));
    }
}
