package linli.shop.directory;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import linli.common.api.Caller;
import linli.common.api.Freshness;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.batch.GroupCommit;
import linli.common.cache.CacheSpec;
import linli.common.cache.Caches;
import linli.common.cache.LayeredCache;
import linli.common.shop.ShopStatus;
import linli.common.sql.SqlIdList;
import linli.shop.ShopCode;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads shops through the cache. */
@Component
public class Shops {
    /** A shop takes some 600 bytes, so they fill two fifths of the heap at most: a million shops in 1.5 GB. */
    private static final int KEPT_IN_PROCESS = (int) (Runtime.getRuntime().maxMemory() / 1500);

    private static final int WARMED = 500;

    static final GroupCommit.Limits BATCH_LIMITS =
            new GroupCommit.Limits(256, 20_000, Duration.ofSeconds(1)).overlappingAfter(Duration.ofMillis(50));

    private final GroupCommit<Long, Optional<OwnedShop>> uncachedReads = new GroupCommit<>(BATCH_LIMITS, ids -> {
        var found = load(ids);
        return ids.stream().map(id -> Optional.ofNullable(found.get(id))).toList();
    });

    private final LayeredCache<OwnedShop> cache;
    private final ShopMapper mapper;

    Shops(ShopMapper mapper, Caches caches) {
        this.mapper = mapper;
        this.cache = caches.create(CacheSpec.of("shop", OwnedShop.class, this::load)
                .keepingLocally(KEPT_IN_PROCESS)
                .guardedBy(mapper::idsAfter)
                .warmedWith(() -> mapper.bestSelling(WARMED)));
    }

    Shop get(long id, Freshness freshness) {
        return cache.get(id, freshness)
                .orElseThrow(() -> new Refusal(ShopCode.SHOP_NOT_FOUND))
                .shop();
    }

    /** Returns the shops in the order of the ids, and leaves out unknown ids. */
    public List<Shop> getAll(List<Long> ids, Freshness freshness) {
        var found = cache.getAll(ids, freshness);
        return ids.stream()
                .map(found::get)
                .filter(Objects::nonNull)
                .map(OwnedShop::shop)
                .toList();
    }

    /** For the ids that an index found, since it may not yet know that a shop is no longer open. */
    public List<Shop> getOpen(List<Long> ids, Freshness freshness) {
        return getAll(ids, freshness).stream()
                .filter(shop -> shop.status() == ShopStatus.OPEN)
                .toList();
    }

    /** Refuses the request unless the shop exists and the caller manages it. */
    public OwnedShop checkAccess(Caller caller, long id) {
        return ShopAccess.require(caller, cache.get(id, Freshness.LATEST).orElse(null));
    }

    /** Newest first. */
    List<Shop> ownedBy(long ownerId, Page page) {
        return getAll(mapper.ownedBy(ownerId, page.below(), page.shallowOffset(), page.limit()), Freshness.LATEST);
    }

    /** Newest first. */
    List<Shop> withStatus(ShopStatus status, Page page) {
        return getAll(mapper.withStatus(status, page.below(), page.shallowOffset(), page.limit()), Freshness.LATEST);
    }

    /** Reflects every write that has returned, and leaves out unknown ids. */
    public Map<Long, OwnedShop> withOwners(List<Long> ids) {
        return cache.getAll(ids, Freshness.LATEST);
    }

    /** For an edit, which would otherwise fill the cache with a shop that it is about to evict. */
    @Nullable
    OwnedShop readUncached(long id) {
        return uncachedReads.call(id).orElse(null);
    }

    void invalidate(List<Long> ids) {
        cache.invalidateAll(ids);
    }

    private Map<Long, OwnedShop> load(List<Long> ids) {
        return mapper.withIds(SqlIdList.of(ids)).stream()
                .map(ShopRow::read)
                .collect(Collectors.toMap(it -> it.shop().id(), it -> it));
    }
}
