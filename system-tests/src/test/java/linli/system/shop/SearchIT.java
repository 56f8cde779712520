package linli.system.shop;

import static linli.system.shop.ShopSteps.addShop;
import static linli.system.shop.ShopSteps.ids;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import linli.cli.client.ApiClient;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SystemTest
class SearchIT {
    private final ApiClient admin;

    SearchIT(Town town) {
        this.admin = town.admin().api();
    }

    @ParameterizedTest
    @CsvSource({
        "鲲鹏海鲜大排档, 鲲, true",
        "鲲鹏海鲜大排档, 鲜大排, true",
        "鲲鹏海鲜大排档, 鲲海, false",
        "Quokka Café, kka caf, true",
        "Quokka Café, ＱＵＯＫＫＡ, true",
        "𠮷祥🍜铺, 🍜, true",
        "100%鲜榨, 0%鲜, true",
        "100纯鲜榨, %, false",
        "a_b工坊, a_b, true",
        "axb工坊, a_b, false"
    })
    void aNameMatchesIfItContainsTheText(String name, String text, boolean matches) {
        long id = addShop(admin, Map.of("name", name));

        assertThat(search(text, "&size=100").contains(id)).isEqualTo(matches);
    }

    @Test
    void matchesComeTenAPageByIdEachOnce() {
        var word = UUID.randomUUID().toString();
        var all = IntStream.range(0, 12)
                .mapToObj(i -> addShop(admin, Map.of("name", word + i + word)))
                .toList();

        assertThat(search(word, "")).isEqualTo(all.subList(0, 10));
        assertThat(search(word, "&current=2")).isEqualTo(all.subList(10, 12));
        assertThat(search(word, "&current=99999")).isEmpty();
        assertThat(search("", "")).hasSize(10).isSorted();
    }

    @Test
    void aRenamedShopIsFoundByItsNewNameOnly() {
        var before = UUID.randomUUID().toString();
        var after = UUID.randomUUID().toString();
        long id = addShop(admin, Map.of("name", before));

        admin.put("/shop", Map.of("id", id, "name", after)).data();

        assertThat(search(before, "")).isEmpty();
        assertThat(search(after, "")).containsExactly(id);
    }

    private List<Long> search(String text, String more) {
        return ids(admin.get("/shop/of/name?name=" + URLEncoder.encode(text, StandardCharsets.UTF_8) + more));
    }
}
