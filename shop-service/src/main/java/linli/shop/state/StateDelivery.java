package linli.shop.state;

import java.util.List;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import linli.common.shop.ShopState;
import linli.common.shop.ShopStateApi;
import org.springframework.stereotype.Component;

/** Hands a committed state to the services that sell, ahead of its event, so that it holds when the request returns. */
@Component
class StateDelivery {
    private final ThrottledLog log = new ThrottledLog(StateDelivery.class);
    private final List<ShopStateApi> receivers;

    StateDelivery(OrderClient orders, VoucherClient vouchers) {
        this.receivers = List.of(orders, vouchers);
    }

    /** If a service does not answer, the event still reaches it later, and the client is told to ask again. */
    void deliver(ShopState state) {
        boolean delivered = true;
        for (var receiver : receivers) {
            try {
                receiver.apply(List.of(state));
            } catch (RuntimeException e) {
                log.warn("The state of shop {} is left to its event: {}", state.shopId(), Outages.causeOf(e));
                delivered = false;
            }
        }
        if (!delivered) {
            throw new Refusal(Code.OUTCOME_UNKNOWN);
        }
    }
}
