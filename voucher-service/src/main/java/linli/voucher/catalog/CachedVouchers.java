package linli.voucher.catalog;

import static java.util.function.Function.identity;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import linli.common.api.Freshness;
import linli.common.cache.CacheSpec;
import linli.common.cache.Caches;
import linli.common.cache.LayeredCache;
import linli.common.sql.SqlIdList;
import org.springframework.stereotype.Component;

/** Vouchers by id and by shop, for the calls that a crowd makes. Whatever decides something reads MySQL instead. */
@Component
public class CachedVouchers {

    /** A longer list can weigh megabytes, and a cache reads and loads hundreds of lists at a time. */
    private static final int LONGEST_CACHED_LIST = 25;

    /** How many vouchers a shop lists, and the vouchers themselves unless the list {@link #isLong}. */
    public record Listed(int count, List<Voucher> vouchers) {
        private static final Listed NONE = new Listed(0, List.of());

        @JsonIgnore
        public boolean isLong() {
            return count > vouchers.size();
        }
    }

    private final LayeredCache<Voucher> byId;
    private final LayeredCache<Listed> byShop;

    CachedVouchers(VoucherMapper vouchers, ShopLists shops, Caches caches) {
        byId = caches.create(CacheSpec.of(
                "voucher",
                Voucher.class,
                ids -> vouchers.findAll(SqlIdList.of(ids)).stream()
                        .collect(Collectors.toMap(Voucher::id, identity()))));
        byShop = caches.create(CacheSpec.of("listed-vouchers", Listed.class, shopIds -> loadLists(shops, shopIds)));
    }

    public Optional<Voucher> find(long id) {
        return byId.get(id, Freshness.RECENT);
    }

    public Listed listedBy(long shopId, Freshness freshness) {
        return byShop.get(shopId, freshness).orElse(Listed.NONE);
    }

    /** In the transaction that adds or changes them. */
    void changed(List<Voucher> vouchers) {
        byId.invalidateAll(vouchers.stream().map(Voucher::id).toList());
        byShop.invalidateAll(vouchers.stream()
                .flatMap(voucher -> voucher.namedShops().stream())
                .distinct()
                .toList());
    }

    private static Map<Long, Listed> loadLists(ShopLists shops, List<Long> shopIds) {
        var lists = new HashMap<Long, Listed>();
        var shortOnes = new ArrayList<Long>();
        shops.sizes(shopIds).forEach((shopId, size) -> {
            if (size > LONGEST_CACHED_LIST) {
                lists.put(shopId, new Listed(size, List.of()));
            } else {
                shortOnes.add(shopId);
            }
        });
        if (!shortOnes.isEmpty()) {
            shops.read(shortOnes).forEach((shopId, listed) -> lists.put(shopId, new Listed(listed.size(), listed)));
        }
        return lists;
    }
}
