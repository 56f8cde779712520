package linli.order.purchase;

import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.idempotency.Idempotency;
import linli.common.sale.Claim;
import linli.common.sale.Terms;
import linli.order.OrderCode;
import linli.order.client.VoucherClient;
import linli.order.orders.NewOrders;
import linli.order.orders.OrderCounts;
import linli.order.orders.Status;
import linli.order.terms.StoredTerms;
import org.springframework.stereotype.Service;

/** Places orders of ordinary vouchers, within each buyer's limits. */
@Service
class Purchases {
    private static final int MOST_UNPAID = 50;

    /** It bounds a loop of buying and cancelling, or of buying, paying and refunding. */
    private static final int MOST_A_DAY = 1000;

    private final PurchaseMapper mapper;
    private final NewOrders newOrders;
    private final OrderCounts counts;
    private final VoucherClient vouchers;
    private final StoredTerms storedTerms;
    private final Idempotency idempotency;
    private final Clock clock;

    Purchases(
            PurchaseMapper mapper,
            NewOrders newOrders,
            OrderCounts counts,
            VoucherClient vouchers,
            StoredTerms storedTerms,
            Idempotency idempotency,
            Clock clock) {
        this.mapper = mapper;
        this.newOrders = newOrders;
        this.counts = counts;
        this.vouchers = vouchers;
        this.storedTerms = storedTerms;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    /** Returns the id of the new order. */
    long buy(long buyer, long voucherId) {
        var quote = vouchers.quote(voucherId);
        if (quote.terms() != null) {
            // Outside the transaction, so that buyers of one voucher do not wait for each other's commits.
            storedTerms.use(quote.terms());
        }
        // Refused only inside, since a repeat gets its order even if the voucher has been withdrawn meanwhile.
        return idempotency.once("buy " + voucherId, () -> {
            if (quote.terms() == null) {
                throw new Refusal(
                        OrderCode.valueOf(
                                Objects.requireNonNull(quote.refusal()).name()),
                        "voucherId");
            }
            place(quote.terms(), new Claim(quote.orderId(), buyer));
            return quote.orderId();
        });
    }

    private void place(Terms terms, Claim order) {
        var today = LocalDate.now(clock);
        // Checked before the lock too, so that requests which will be refused do not queue for it.
        checkLimits(terms, order.buyer(), today, 1);
        mapper.countOrder(order.buyer(), today);
        checkLimits(terms, order.buyer(), today, 0);
        // Counted first, since a recheck of the voucher's orders waits for the row of that count.
        counts.created(terms.voucherId(), Status.UNPAID, List.of(order));
        newOrders.insert(List.of(NewOrders.Group.of(terms, false, Status.UNPAID, List.of(order))));
    }

    private void checkLimits(Terms terms, long buyer, LocalDate today, int notYetCounted) {
        var limit = terms.perBuyerLimit();
        if (limit != null && mapper.held(buyer, terms.voucherId(), limit) >= limit) {
            throw new Refusal(OrderCode.LIMIT_REACHED)
                    .saying(
                            "这张券每人限购 %d 张".formatted(limit),
                            "This voucher is limited to %d for each buyer".formatted(limit));
        }
        if (mapper.unpaid(buyer) >= MOST_UNPAID) {
            throw new Refusal(OrderCode.TOO_MANY_UNPAID);
        }
        if (mapper.placedOn(buyer, today) + notYetCounted > MOST_A_DAY) {
            throw new Refusal(Code.TOO_MANY_REQUESTS)
                    .saying("今天下单次数过多，请明天再试", "You have placed too many orders today; try again tomorrow")
                    .retryAfter(Duration.between(
                            clock.instant(),
                            today.plusDays(1).atStartOfDay(clock.getZone()).toInstant()));
        }
    }
}
