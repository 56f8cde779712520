package linli.shop.search;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import linli.common.api.Client;
import linli.common.api.Freshness;
import linli.common.api.Names;
import linli.common.api.Page;
import linli.common.api.Reply;
import linli.common.web.Replies;
import linli.shop.directory.Shop;
import linli.shop.directory.Shops;
import linli.shop.index.Paging;
import linli.shop.index.SearchBudget;
import linli.shop.index.ShopIndexer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
class SearchController {
    private static final int LONGEST_NAME = 128;
    private static final int NAME_COLUMN = 255;

    private final ShopIndexer indexer;
    private final NameIndex names;
    private final SearchBudget budget;
    private final Shops shops;

    SearchController(ShopIndexer indexer, NameIndex names, SearchBudget budget, Shops shops) {
        this.indexer = indexer;
        this.names = names;
        this.budget = budget;
        this.shops = shops;
    }

    /** Lists shops in order of id. Without a name it lists every open shop. */
    @GetMapping("/shop/of/name")
    @Operation(operationId = "findShopsByName", summary = "Shops whose name contains a text")
    @Parameter(name = "name", description = "At most 128 characters", example = "面馆")
    ResponseEntity<Reply<List<Shop>>> byName(
            @RequestParam @Nullable String name, Page page, Client client, Freshness freshness) {
        var part = name == null ? "" : name.strip();
        if (part.length() > LONGEST_NAME) {
            Names.checkLength("name", part, LONGEST_NAME, NAME_COLUMN);
        }
        indexer.awaitFreshness(freshness);
        return Replies.shared(shops.getOpen(indexer.read(() -> idsOf(part, page, client)), freshness));
    }

    private List<Long> idsOf(String part, Page page, Client client) {
        return part.isEmpty()
                ? Paging.cut(page, names.everyShop())
                : Paging.cut(page, names.first(Paging.depthOf(page), part, this::nameOf, budget.newMeter(client)));
    }

    private String nameOf(int id) {
        return requireNonNull(indexer.find(id)).name();
    }
}
