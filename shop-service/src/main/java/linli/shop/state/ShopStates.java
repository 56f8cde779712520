package linli.shop.state;

import java.util.ArrayList;
import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Role;
import linli.common.broker.Outbox;
import linli.common.shop.ShopState;
import linli.common.shop.ShopStatus;
import linli.common.sql.SqlIdList;
import linli.shop.directory.Revisions;
import linli.shop.directory.ShopAccess;
import linli.shop.directory.ShopsAcquiredEvent;
import linli.shop.staff.Staff;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Changes shops' status and owners. Every change holds the revision's lock, so what it has read stays true. */
@Component
public class ShopStates {
    private static final List<String> QUEUES =
            List.of(ShopState.ORDER_QUEUE, ShopState.VOUCHER_QUEUE, ShopState.USER_QUEUE);

    private final StateMapper mapper;
    private final Revisions revisions;
    private final Staff staff;
    private final Outbox outbox;
    private final ApplicationEventPublisher events;

    ShopStates(StateMapper mapper, Revisions revisions, Staff staff, Outbox outbox, ApplicationEventPublisher events) {
        this.mapper = mapper;
        this.revisions = revisions;
        this.staff = staff;
        this.outbox = outbox;
        this.events = events;
    }

    /** Reads MySQL, and leaves out unknown ids. */
    public List<ShopState> of(List<Long> shopIds) {
        return mapper.withIds(SqlIdList.of(shopIds));
    }

    StatusDetails details(long shopId) {
        return mapper.details(shopId);
    }

    /** Setting the present status again changes nothing, except that an admin can correct the reason in that way. */
    @Transactional
    ShopState setStatus(Caller manager, long shopId, ShopStatus status, @Nullable String reason) {
        long revision = revisions.lock() + 1;
        var before = of(List.of(shopId)).getFirst();
        ShopAccess.checkManager(manager, before.ownerId());
        if (before.status() == status && (reason == null || !manager.is(Role.ADMIN))) {
            return before;
        }
        var after = withStatus(before, status);
        // Whoever is asked to reopen the shop must still see why an admin suspended it.
        var kept = before.status() == ShopStatus.SUSPENDED && !manager.is(Role.ADMIN)
                ? details(shopId).reason()
                : null;
        mapper.setStatus(after, kept == null ? reason : kept, revision);
        announce(List.of(after), revision);
        return after;
    }

    /** The shop keeps its status, and loses its cashiers. */
    @Transactional
    ShopState setOwner(long shopId, long ownerId) {
        long revision = revisions.lock() + 1;
        var before = of(List.of(shopId)).getFirst();
        if (before.ownerId() == ownerId) {
            return before;
        }
        var after = new ShopState(shopId, before.status(), ownerId, before.version() + 1);
        mapper.setOwner(after, revision);
        staff.removeAll(shopId);
        announce(List.of(after), revision);
        return after;
    }

    /** Suspends the first of a former merchant's open shops above that id, and returns them in order. */
    @Transactional
    List<ShopState> suspendShopsOf(long formerMerchant, long after, int limit) {
        long revision = revisions.lock();
        mapper.addFormerMerchant(formerMerchant);
        var suspended = new ArrayList<ShopState>();
        for (var open : mapper.openShopsOf(formerMerchant, after, limit)) {
            suspended.add(withStatus(open, ShopStatus.SUSPENDED));
            mapper.setStatus(suspended.getLast(), null, ++revision);
        }
        if (!suspended.isEmpty()) {
            announce(suspended, revision);
        }
        return suspended;
    }

    private void announce(List<ShopState> states, long revision) {
        revisions.advance(revision, states.stream().map(ShopState::shopId).toList());
        QUEUES.forEach(queue -> outbox.publish(queue, states));
        events.publishEvent(new ShopsAcquiredEvent(states.stream()
                .filter(state -> state.status() == ShopStatus.OPEN)
                .map(ShopState::ownerId)
                .toList()));
    }

    private static ShopState withStatus(ShopState before, ShopStatus status) {
        return new ShopState(before.shopId(), status, before.ownerId(), before.version() + 1);
    }
}
