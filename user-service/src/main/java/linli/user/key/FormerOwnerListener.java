package linli.user.key;

import java.util.List;
import linli.common.shop.ShopState;
import linli.common.user.MerchantRoleRemoved;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Revokes the keys of those who no longer run a shop. */
@Component
class FormerOwnerListener {
    private final ShopKeyMapper keys;

    FormerOwnerListener(ShopKeyMapper keys) {
        this.keys = keys;
    }

    /** shop-service refuses these keys already. Deleting them keeps them dead if the shop returns to that owner. */
    @RabbitListener(queues = ShopState.USER_QUEUE)
    void onShopStates(List<ShopState> shops) {
        shops.forEach(keys::revokeOfFormerOwners);
    }

    /** It runs in the transaction that removes the role. */
    @EventListener
    void onRoleRemoved(MerchantRoleRemoved event) {
        keys.revokeOfOwner(event.userId());
    }
}
