package linli.shop.state;

import java.util.List;
import java.util.Set;
import linli.common.broker.Outbox;
import linli.common.shop.ShopState;
import linli.common.sql.SqlIdList;
import linli.common.user.MerchantRoleRemoved;
import linli.shop.UserClient;
import linli.shop.directory.ShopsAcquiredEvent;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Suspends the open shops of a user who has lost the merchant role. */
@Component
class MerchantRoleListener {
    /** Other writers of shops wait for each transaction. */
    private static final int SHOPS_A_TRANSACTION = 100;

    private final ShopStates states;
    private final StateMapper mapper;
    private final UserClient users;
    private final Outbox outbox;

    MerchantRoleListener(ShopStates states, StateMapper mapper, UserClient users, Outbox outbox) {
        this.states = states;
        this.mapper = mapper;
        this.users = users;
        this.outbox = outbox;
    }

    /** An event may be late or repeated, so it counts only if the user still lacks the role. */
    @RabbitListener(queues = MerchantRoleRemoved.QUEUE)
    void onRoleRemoved(List<MerchantRoleRemoved> events) {
        var userIds =
                events.stream().map(MerchantRoleRemoved::userId).distinct().toList();
        var merchants = Set.copyOf(users.merchants(userIds));
        userIds.stream().filter(id -> !merchants.contains(id)).forEach(this::suspendShopsOf);
    }

    /**
     * A shop can be created, handed over or reopened after the event was handled, by a request that was already under way.
     * Both hold the revision's lock, so either the event saw the shop, or the request sees the former merchant here and
     * repeats the event.
     */
    @EventListener
    void onShopsAcquired(ShopsAcquiredEvent acquired) {
        outbox.publish(
                MerchantRoleRemoved.QUEUE,
                mapper.formerMerchantsAmong(SqlIdList.of(acquired.ownerIds())).stream()
                        .map(MerchantRoleRemoved::new)
                        .toList());
    }

    private void suspendShopsOf(long userId) {
        List<ShopState> step = states.suspendShopsOf(userId, 0, SHOPS_A_TRANSACTION);
        while (step.size() == SHOPS_A_TRANSACTION) {
            step = states.suspendShopsOf(userId, step.getLast().shopId(), SHOPS_A_TRANSACTION);
        }
    }
}
