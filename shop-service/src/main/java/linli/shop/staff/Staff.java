package linli.shop.staff;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Set;
import linli.common.api.Caller;
import linli.common.api.Freshness;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.cache.CacheSpec;
import linli.common.cache.Caches;
import linli.common.cache.LayeredCache;
import linli.common.sql.SqlIdList;
import linli.shop.ShopCode;
import linli.shop.directory.ShopAccess;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Who works at which shop's till. Every redemption asks, so each shop's list is cached whole. */
@Component
public class Staff {
    private static final int MOST_A_SHOP = 200;

    private final StaffMapper mapper;
    private final LayeredCache<Cashiers> cache;

    Staff(StaffMapper mapper, Caches caches) {
        this.mapper = mapper;
        this.cache = caches.create(CacheSpec.of("shop-staff", Cashiers.class, this::load));
    }

    /** Only for shops that exist. It skips this process's memory, so a cashier who was removed is gone at once. */
    public Map<Long, Cashiers> cashiersOf(List<Long> shopIds) {
        return cache.getAll(shopIds, Freshness.LATEST);
    }

    /** Returns those of the users who are a cashier of any shop. */
    public List<Long> cashiersAmong(List<Long> userIds) {
        return mapper.cashiersAmong(SqlIdList.of(userIds));
    }

    /** The caller has locked the shop. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void removeAll(long shopId) {
        mapper.deleteAll(shopId);
        cache.invalidate(shopId);
    }

    Cashiers cashiersOf(long shopId) {
        return cache.get(shopId, Freshness.LATEST).orElseThrow();
    }

    /** The newest shop comes first. */
    List<Long> shopsOf(long userId, Page page) {
        return mapper.shopsOf(userId, page.below(), page.shallowOffset(), page.limit());
    }

    Set<Long> addedByPhone(long shopId) {
        return mapper.addedByPhone(shopId);
    }

    /** Adding a cashier again is not a fault. */
    @Transactional
    void add(Caller manager, long shopId, long userId, boolean byPhone) {
        ShopAccess.checkManager(manager, mapper.lockShop(shopId));
        var present = mapper.ofShops(SqlIdList.of(List.of(shopId)));
        if (present.size() >= MOST_A_SHOP && !present.contains(new StaffMapper.Row(shopId, userId))) {
            throw new Refusal(ShopCode.TOO_MANY_STAFF);
        }
        mapper.insert(shopId, userId, byPhone);
        cache.invalidate(shopId);
    }

    @Transactional
    void remove(Caller manager, long shopId, long userId) {
        ShopAccess.checkManager(manager, mapper.lockShop(shopId));
        mapper.delete(shopId, userId);
        cache.invalidate(shopId);
    }

    private Map<Long, Cashiers> load(List<Long> shopIds) {
        var byShop = mapper.ofShops(SqlIdList.of(shopIds)).stream()
                .collect(groupingBy(StaffMapper.Row::shopId, mapping(StaffMapper.Row::userId, toList())));
        return shopIds.stream()
                .distinct()
                .collect(toMap(id -> id, id -> new Cashiers(List.copyOf(byShop.getOrDefault(id, List.of())))));
    }
}
