package linli.shop.nearby;

import java.util.List;
import java.util.stream.Collectors;
import linli.common.api.Freshness;
import linli.shop.directory.Shops;
import linli.shop.index.Paging;
import linli.shop.index.SearchBudget;
import linli.shop.index.ShopIndexer;
import org.springframework.stereotype.Component;

/** Asks Redis GEO for the nearest shops. The index in this process ranks shops, and answers whatever Redis does not. */
@Component
class NearbySearch {
    private final GeoIndex geo;
    private final ShopIndexer indexer;
    private final TypeIndex local;
    private final SearchBudget budget;
    private final Shops shops;

    NearbySearch(GeoIndex geo, ShopIndexer indexer, TypeIndex local, SearchBudget budget, Shops shops) {
        this.geo = geo;
        this.indexer = indexer;
        this.local = local;
        this.budget = budget;
        this.shops = shops;
    }

    List<NearbyShop> find(NearbyQuery query, Freshness freshness) {
        indexer.awaitFreshness(freshness);
        var hits = geo.nearest(query, indexer.revision())
                .map(nearest -> Paging.cut(query.page(), nearest))
                .orElseGet(() -> indexer.read(() -> localPage(query)));
        var distances = hits.stream().collect(Collectors.toMap(Hit::id, Hit::distance));
        return shops.getOpen(hits.stream().map(Hit::id).toList(), freshness).stream()
                .map(shop -> new NearbyShop(shop, query.circle() == null ? null : distances.get(shop.id())))
                .toList();
    }

    private List<Hit> localPage(NearbyQuery query) {
        if (query.circle() == null && query.sortBy() == SortBy.DISTANCE) {
            return Paging.cut(query.page(), local.ids(query.typeId())).stream()
                    .map(id -> new Hit(0, 0, id))
                    .toList();
        }
        return Paging.cut(
                query.page(),
                local.tree(query.typeId())
                        .first(query.depth(), query.circle(), query.sortBy(), budget.newMeter(query.client())));
    }
}
