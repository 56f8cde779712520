package linli.shop.access;

import java.util.List;
import java.util.Map;
import linli.common.shop.ShopApi;
import linli.common.shop.ShopState;
import linli.shop.directory.OwnedShop;
import linli.shop.directory.ShopAccess;
import linli.shop.directory.Shops;
import linli.shop.staff.Cashiers;
import linli.shop.staff.Staff;
import linli.shop.state.ShopStates;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

/** Answers the other services' queries about shops. */
@RestController
class ShopQueryController implements ShopApi {
    private final Shops shops;
    private final Staff staff;
    private final ShopStates states;

    ShopQueryController(Shops shops, Staff staff, ShopStates states) {
        this.shops = shops;
        this.staff = staff;
        this.states = states;
    }

    /** It takes two calls to Redis at most, however many queries there are. */
    @Override
    public List<Access> access(List<AccessQuery> queries) {
        var found = shops.withOwners(queries.stream().map(AccessQuery::shopId).toList());
        var cashiers = staff.cashiersOf(queries.stream()
                .filter(query -> found.containsKey(query.shopId()))
                .filter(query -> ShopAccess.of(query.caller(), found.get(query.shopId())) == Relation.NONE)
                .map(AccessQuery::shopId)
                .toList());
        return queries.stream()
                .map(query -> answer(query, found.get(query.shopId()), cashiers))
                .toList();
    }

    @Override
    public List<ShopState> states(List<Long> shopIds) {
        return states.of(shopIds);
    }

    @Override
    public List<Long> cashiersAmong(List<Long> userIds) {
        return staff.cashiersAmong(userIds);
    }

    @Override
    public List<Long> existing(List<Long> shopIds) {
        return List.copyOf(shops.withOwners(shopIds).keySet());
    }

    private static Access answer(AccessQuery query, @Nullable OwnedShop shop, Map<Long, Cashiers> cashiers) {
        var relation = ShopAccess.of(query.caller(), shop);
        boolean isCashier = relation == Relation.NONE
                && cashiers.getOrDefault(query.shopId(), Cashiers.NONE)
                        .include(query.caller().id());
        return new Access(
                isCashier ? Relation.STAFF : relation,
                shop == null ? null : shop.shop().status());
    }
}
