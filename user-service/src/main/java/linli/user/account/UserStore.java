package linli.user.account;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import linli.common.api.Freshness;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.broker.Outbox;
import linli.common.cache.CacheSpec;
import linli.common.cache.Caches;
import linli.common.cache.LayeredCache;
import linli.common.sql.SqlIdList;
import linli.common.user.MerchantRoleRemoved;
import linli.common.user.UserSummaryChanged;
import linli.user.UserCode;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Reads users through the cache, and keeps the cache right when it writes them. */
@Component
class UserStore {

    /** Nearly every page asks who is logged in, so there is room for all active users. They take about 50 MB. */
    private static final int IN_MEMORY = 200_000;

    private final UserMapper mapper;
    private final Outbox outbox;
    private final ApplicationEventPublisher localEvents;
    private final LayeredCache<UserView> cache;

    UserStore(UserMapper mapper, Outbox outbox, ApplicationEventPublisher localEvents, Caches caches) {
        this.mapper = mapper;
        this.outbox = outbox;
        this.localEvents = localEvents;
        this.cache =
                caches.create(CacheSpec.of("user", UserView.class, this::load).keepingLocally(IN_MEMORY));
    }

    Optional<UserView> find(long id, Freshness freshness) {
        return cache.get(id, freshness);
    }

    UserView get(long id, Freshness freshness) {
        return find(id, freshness).orElseThrow(() -> new Refusal(UserCode.USER_NOT_FOUND));
    }

    /** Returns the new ids. They are evicted too, because an id that was asked for too early is cached as missing. */
    @Transactional
    List<Long> insert(List<UserRow> rows) {
        mapper.insertAll(rows);
        var ids = rows.stream().map(user -> requireNonNull(user.id)).toList();
        cache.invalidateAll(ids);
        return ids;
    }

    /** Writes the nickname and the icon, unless they are null. Returns whether there was anything to write. */
    @Transactional
    boolean edit(UserRow changes) {
        if (changes.nickName == null && changes.icon == null) {
            return false;
        }
        long id = requireNonNull(changes.id);
        mapper.updateById(changes);
        cache.invalidate(id);
        outbox.publish(UserSummaryChanged.QUEUE, List.of(new UserSummaryChanged(id)));
        return true;
    }

    @Transactional
    void setRole(long id, Role role) {
        lockRole(id);
        mapper.setRole(id, role);
        cache.invalidate(id);
        // Also for one who is a plain user already, since they may own shops all the same.
        if (role == Role.USER) {
            var removal = new MerchantRoleRemoved(id);
            outbox.publish(MerchantRoleRemoved.QUEUE, List.of(removal));
            localEvents.publishEvent(removal);
        }
    }

    Role lockRole(long id) {
        return mapper.lockRole(id).orElseThrow(() -> new Refusal(UserCode.USER_NOT_FOUND));
    }

    private Map<Long, UserView> load(List<Long> ids) {
        return mapper.viewsOf(SqlIdList.of(ids)).stream().collect(toMap(UserView::id, identity()));
    }
}
