package linli.order.life;

import linli.common.bulk.BulkLoaded;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** hmdp has no redeem codes, so orders that were paid there get theirs on arrival. */
@Component
class ImportedOrders {
    private static final int ORDERS_A_STEP = 5000;

    private final LifeMapper mapper;
    private final Lifecycle lifecycle;

    ImportedOrders(LifeMapper mapper, Lifecycle lifecycle) {
        this.mapper = mapper;
        this.lifecycle = lifecycle;
    }

    @EventListener(BulkLoaded.class)
    void issueCodes() {
        var ids = mapper.paidWithoutCode(0, ORDERS_A_STEP);
        while (!ids.isEmpty()) {
            lifecycle.issueCodes(ids);
            ids = mapper.paidWithoutCode(ids.getLast(), ORDERS_A_STEP);
        }
    }
}
