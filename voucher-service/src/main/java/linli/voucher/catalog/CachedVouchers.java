package linli.voucher.catalog;

import static java.util.function.Function.identity;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import linli.common.api.Freshness;
import linli.common.cache.CacheSpec;
import linli.common.cache.Caches;
import linli.common.cache.LayeredCache;
import linli.common.sql.Numbers;
import org.springframework.stereotype.Component;

/** Vouchers by id and by shop, for the calls that a crowd makes. Whatever decides something reads MySQL instead. */
@Component
public class CachedVouchers {

    record Listed(List<Voucher> vouchers) {}

    private final LayeredCache<Voucher> byId;
    private final LayeredCache<Listed> byShop;

    CachedVouchers(VoucherMapper vouchers, Caches caches) {
        byId = caches.create(CacheSpec.of(
                "voucher",
                Voucher.class,
                ids -> vouchers.findAll(Numbers.of(ids)).stream().collect(Collectors.toMap(Voucher::id, identity()))));
        byShop = caches.create(CacheSpec.of(
                        "shop-vouchers",
                        Listed.class,
                        shopIds -> vouchers.listedBy(Numbers.of(shopIds)).stream()
                                .collect(Collectors.groupingBy(
                                        Voucher::shopId,
                                        Collectors.collectingAndThen(Collectors.toList(), Listed::new))))
                .keepingLocally(2000));
    }

    public Optional<Voucher> find(long id) {
        return byId.get(id, Freshness.RECENT);
    }

    public List<Voucher> listedBy(long shopId, Freshness freshness) {
        return byShop.get(shopId, freshness).map(Listed::vouchers).orElse(List.of());
    }

    /** In the transaction that adds or changes them. */
    void changed(List<Voucher> vouchers) {
        byId.invalidateAll(vouchers.stream().map(Voucher::id).toList());
        byShop.invalidateAll(vouchers.stream().map(Voucher::shopId).distinct().toList());
    }
}
