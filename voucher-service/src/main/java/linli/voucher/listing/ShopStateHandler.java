package linli.voucher.listing;

import java.util.List;
import linli.common.shop.ShopState;
import linli.common.shop.ShopStateApi;
import linli.voucher.catalog.ShopStates;
import linli.voucher.catalog.Voucher;
import linli.voucher.stock.SaleStore;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.web.bind.annotation.RestController;

/** Brings a shop's new status or owner to its vouchers, in MySQL and in Redis. It comes both by call and by message. */
@RestController
class ShopStateHandler implements ShopStateApi {
    private final ShopStates states;
    private final SaleStore store;

    ShopStateHandler(ShopStates states, SaleStore store) {
        this.states = states;
        this.store = store;
    }

    /** A repeat writes to Redis too, since it may return before the first delivery has done so. */
    @Override
    @RabbitListener(queues = ShopState.VOUCHER_QUEUE)
    public void apply(List<ShopState> changed) {
        for (var state : changed) {
            store.reviseAll(
                    states.apply(state).stream().filter(Voucher::livesInRedis).toList());
        }
    }
}
