package linli.system.shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.system.harness.Town;

/** What the shop tests do again and again. */
final class ShopSteps {
    private ShopSteps() {}

    /** A valid body for {@code POST /shop}, with these fields added or replaced. */
    static Map<String, Object> shop(Map<String, ?> fields) {
        var body = new HashMap<>(Town.shopRequest());
        body.putAll(fields);
        return body;
    }

    static long addShop(ApiClient owner, Map<String, ?> fields) {
        return owner.post("/shop", shop(fields)).data().asLong();
    }

    /** A type of the test's own keeps other tests' shops out of its lists. */
    static long addType(ApiClient admin) {
        return admin.post("/shop-type", Map.of("name", "测试")).data().asLong();
    }

    static List<Long> ids(Reply page) {
        return page.data().valueStream().map(shop -> shop.path("id").asLong()).toList();
    }

    static void assertInvalid(Reply reply, String field) {
        assertThat(reply.status()).as("%s", reply).isEqualTo(400);
        assertThat(reply.json().path("field").asString()).as("%s", reply).isEqualTo(field);
    }
}
