package linli.order.orders;

import linli.common.bulk.BulkLoaded;
import linli.order.terms.StoredTerms;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * Finds orders that were written without being counted, as by an import, and gives them their place in the counts and
 * their terms. It is safe to repeat, and to run on several instances at once.
 */
@Component
class OrderRecountListener {
    private final OrderCountMapper counts;
    private final StoredTerms terms;

    OrderRecountListener(OrderCountMapper counts, StoredTerms terms) {
        this.counts = counts;
        this.terms = terms;
    }

    /** Before the other listeners, which may need the terms. */
    @EventListener(BulkLoaded.class)
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void all() {
        for (var next = counts.nextVoucher(0); next.isPresent(); next = counts.nextVoucher(next.get())) {
            recount(next.get());
        }
    }

    private void recount(long voucherId) {
        var corrections = counts.corrections(voucherId);
        if (!corrections.isEmpty()) {
            terms.useForLoaded(voucherId);
            corrections.forEach(it -> counts.setUncounted(voucherId, it.status(), it.orders()));
        }
    }
}
