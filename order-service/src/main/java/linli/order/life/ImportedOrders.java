package linli.order.life;

import java.util.Map;
import linli.common.bulk.BulkLoaded;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** hmdp has no redeem codes, so orders that were paid there get theirs on arrival. */
@Component
class ImportedOrders {
    private static final int ORDERS_A_STEP = 5000;

    private final LifeMapper mapper;
    private final JsonMapper json;

    ImportedOrders(LifeMapper mapper, JsonMapper json) {
        this.mapper = mapper;
        this.json = json;
    }

    @EventListener(BulkLoaded.class)
    void issueCodes() {
        var ids = mapper.paidWithoutCode(0, ORDERS_A_STEP);
        while (!ids.isEmpty()) {
            mapper.insertCodes(json.writeValueAsString(ids.stream()
                    .map(id -> Map.of("orderId", id, "code", RedeemCodes.next()))
                    .toList()));
            ids = mapper.paidWithoutCode(ids.getLast(), ORDERS_A_STEP);
        }
    }
}
