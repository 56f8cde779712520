package linli.shop.directory;

import java.util.List;
import linli.common.shop.ShopApi;
import linli.common.shop.ShopState;
import linli.common.shop.ShopStatus;
import org.springframework.web.bind.annotation.RestController;

/** Answers the other services' queries about shops. */
@RestController
class ShopQueryController implements ShopApi {
    private final Shops shops;

    ShopQueryController(Shops shops) {
        this.shops = shops;
    }

    @Override
    public List<Access> access(List<AccessQuery> queries) {
        var found = shops.withOwners(queries.stream().map(AccessQuery::shopId).toList());
        return queries.stream()
                .map(query -> {
                    var shop = found.get(query.shopId());
                    return new Access(ShopAccess.of(query.caller(), shop), shop == null ? null : ShopStatus.OPEN);
                })
                .toList();
    }

    @Override
    public List<ShopState> states(List<Long> shopIds) {
        return shops.withOwners(shopIds).values().stream()
                .map(it -> new ShopState(it.shop().id(), ShopStatus.OPEN, it.ownerId(), 0))
                .toList();
    }

    @Override
    public List<Long> existing(List<Long> shopIds) {
        return List.copyOf(shops.withOwners(shopIds).keySet());
    }
}
