package linli.system.shop;

import static linli.system.shop.ShopSteps.addShop;
import static linli.system.shop.ShopSteps.assertInvalid;
import static linli.system.shop.ShopSteps.shop;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Eventually;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SystemTest
class ShopDirectoryIT {
    private final Cluster cluster;
    private final Town town;
    private final ApiClient admin;

    ShopDirectoryIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        this.admin = town.admin().api();
    }

    @Test
    void editsThatArriveTogetherEachChangeTheirOwnFieldOrAreRefusedAlone() {
        var ids = Stream.generate(() -> addShop(admin, Map.of("area", "大关 😀")))
                .limit(8)
                .toList();
        var fields = Map.<String, Object>of("name", "小馆 😀", "x", 120.12345678901234, "avgPrice", 7, "typeId", 999_999);
        var edits = ids.stream()
                .flatMap(id -> fields.entrySet().stream().map(it -> Map.of("id", id, it.getKey(), it.getValue())))
                .toList();

        var refused = AtOnce.each(edits, edit -> admin.put("/shop", edit).code());

        assertThat(refused).filteredOn(code -> !code.isEmpty()).hasSize(8).containsOnly("INVALID_TYPE_ID");
        assertThat(ids).map(id -> admin.get("/shop/" + id).data()).allSatisfy(shop -> {
            assertThat(shop.path("name").asString()).isEqualTo("小馆 😀");
            assertThat(shop.path("area").asString()).isEqualTo("大关 😀");
            assertThat(shop.path("x").asDouble()).isEqualTo(120.12345678901234);
            assertThat(shop.path("y").asDouble()).isEqualTo(30.316078);
            assertThat(shop.path("avgPrice").asInt()).isEqualTo(7);
        });
    }

    @Test
    void aShopThatIsSentSeveralTimesWithOneKeyIsOpenedOnce() {
        var merchant = town.newMerchant();
        var keyed = merchant.api().with("Idempotency-Key", "second-branch");
        var request = shop(Map.of());

        var ids = AtOnce.each(
                List.of(1, 2, 3, 4), _ -> keyed.post("/shop", request).data().asLong());
        // As if shop-service had died between the commit and storing its answer.
        cluster.sql("UPDATE linli_shop.idempotency SET answer = NULL, held_until = NULL WHERE user_id = "
                + merchant.person().id());
        long afterACrash = keyed.post("/shop", request).data().asLong();

        assertThat(ids).containsOnly(afterACrash);
        assertThat(ShopSteps.ids(merchant.api().get("/shop/of/me"))).containsExactly(afterACrash, merchant.shopId());
    }

    @Test
    void anEditChangesOnlyTheFieldsSent() {
        var merchant = town.newMerchant();
        long id = addShop(merchant.api(), Map.of("avgPrice", 80, "area", "大关"));

        merchant.api().put("/shop", Map.of("id", id, "avgPrice", 90)).data();

        var shop = merchant.api().get("/shop/" + id).data();
        assertThat(shop.path("avgPrice").asInt()).isEqualTo(90);
        assertThat(shop.path("area").asString()).isEqualTo("大关");
        assertThat(shop.propertyNames())
                .containsExactlyInAnyOrder(
                        "id",
                        "name",
                        "typeId",
                        "images",
                        "area",
                        "address",
                        "x",
                        "y",
                        "avgPrice",
                        "sold",
                        "comments",
                        "score",
                        "status",
                        "createTime",
                        "updateTime");
    }

    @Test
    void aPhoneNumberIsShownChangedAndCleared() {
        long id = addShop(admin, Map.of("phone", " ０５７１－００００ ０００１"));
        assertThat(admin.get("/shop/" + id).data().path("phone").asString()).isEqualTo("0571-0000 0001");

        admin.put("/shop", Map.of("id", id, "phone", "95000")).data();
        admin.put("/shop", Map.of("id", id, "avgPrice", 9)).data();
        assertInvalid(admin.put("/shop", Map.of("id", id, "phone", "ask inside")), "phone");
        assertThat(admin.get("/shop/" + id).data().path("phone").asString()).isEqualTo("95000");

        admin.put("/shop", "{\"id\":%d,\"phone\":null}".formatted(id)).data();
        assertThat(admin.get("/shop/" + id).data().has("phone")).isFalse();
    }

    @Test
    void upToAHundredShopsAreReadByTheirIds() {
        long first = addShop(admin, Map.of());
        long second = addShop(admin, Map.of());
        var visitor = town.visitor();

        assertThat(ShopSteps.ids(visitor.get("/shop/of/ids?ids=%d,999999999,%d,%1$d,".formatted(second, first))))
                .containsExactly(second, first);
        assertInvalid(visitor.get("/shop/of/ids?ids=1" + ",1".repeat(100)), "ids");
        assertInvalid(visitor.get("/shop/of/ids?ids=one"), "ids");
        assertInvalid(visitor.get("/shop/of/ids"), "ids");
    }

    @Test
    void onlyTheOwnerEditsAndOnlyAnAdminAssignsOne() {
        var first = town.newMerchant();
        var second = town.newMerchant();
        var edit = Map.of("id", first.shopId(), "name", "新名字");
        var handOver = Map.of("userId", second.person().id());
        var owner = "/shop/" + first.shopId() + "/owner";

        assertThat(town.visitor().put("/shop", edit).status()).isEqualTo(401);
        assertThat(town.newBuyer().api().post("/shop", shop(Map.of())).status()).isEqualTo(403);
        assertThat(second.api().put("/shop", edit).status()).isEqualTo(403);
        assertThat(first.api().put(owner, handOver).status()).isEqualTo(403);
        assertThat(admin.put(owner, Map.of("userId", 1L << 52)).code()).isEqualTo("USER_NOT_FOUND");

        admin.put(owner, handOver).data();

        assertThat(first.api().put("/shop", edit).status()).isEqualTo(403);
        assertThat(second.api().put("/shop", edit).success()).isTrue();
    }

    @Test
    void aMerchantCannotMoveTheCountersButMaySendThemBack() {
        var merchant = town.newMerchant();
        for (var counter : List.of("sold", "comments", "score")) {
            assertInvalid(merchant.api().put("/shop", Map.of("id", merchant.shopId(), counter, 49)), counter);
        }

        var asRead = merchant.api().get("/shop/" + merchant.shopId()).data();
        assertThat(merchant.api().put("/shop", asRead).success()).isTrue();
    }

    @Test
    void aMerchantsNewShopStartsWithNoScoreCommentsOrSales() {
        var merchant = town.newMerchant().api();

        for (var counter : List.of("sold", "comments", "score")) {
            assertInvalid(merchant.post("/shop", shop(Map.of(counter, 49))), counter);
        }
        addShop(merchant, Map.of("sold", 0, "comments", 0, "score", 0));
        assertThat(merchant.post("/shop", shop(Map.of("id", 1))).code()).isEqualTo("UNKNOWN_FIELD");
    }

    @Test
    void anAdminCorrectsTheCountersAndTheRankingsFollow() {
        long type = ShopSteps.addType(admin);
        long cheat = addShop(admin, Map.of("typeId", type, "score", 50, "comments", 88_888, "sold", 9999));
        long honest = addShop(admin, Map.of("typeId", type, "score", 40, "comments", 12));

        admin.put("/shop", Map.of("id", cheat, "score", 0, "comments", 0, "sold", 3))
                .data();

        assertThat(admin.get("/shop/" + cheat).data().path("sold").asInt()).isEqualTo(3);
        for (var rank : List.of("score", "comments")) {
            assertThat(ShopSteps.ids(admin.get("/shop/of/type?typeId=" + type + "&sortBy=" + rank)))
                    .containsExactly(honest, cheat);
        }
    }

    @Test
    void nullClearsAnOptionalField() {
        long id = addShop(
                admin, Map.of("area", "大关", "avgPrice", 80, "openHours", "10:00-22:00", "images", "/imgs/a.png"));

        admin.put("/shop", "{\"id\":%d,\"area\":null,\"images\":null}".formatted(id))
                .data();
        assertThat(admin.get("/shop/" + id).body())
                .contains("avgPrice", "openHours")
                .doesNotContain("area", "a.png");

        admin.put("/shop", "{\"id\":%d,\"avgPrice\":null,\"openHours\":null}".formatted(id))
                .data();
        assertThat(admin.get("/shop/" + id).body()).doesNotContain("avgPrice", "openHours");
    }

    @Test
    void textsAreStoredAsTheyAreSeen() {
        var texts = Map.of(
                "name", "𠮷".repeat(128), "area", "\u202E大关", "address", "金华路   80号", "openHours", "𠮷".repeat(32));

        var shop = admin.get("/shop/" + addShop(admin, texts)).data();

        assertThat(Stream.of("name", "area", "address", "openHours")
                        .map(it -> shop.path(it).asString()))
                .containsExactly("𠮷".repeat(128), "大关", "金华路 80号", "𠮷".repeat(32));
        assertInvalid(admin.post("/shop", shop(Map.of("name", "\u200B"))), "name");
        assertInvalid(admin.put("/shop", Map.of("id", shop.path("id"), "address", "\u3164")), "address");
        assertInvalid(admin.post("/shop-type", Map.of("name", "\u2800")), "name");
    }

    @Test
    void aShopThatIsOlderThanTheRuleForNamesCanBeSentBack() {
        long id = addShop(admin, Map.of());
        cluster.sql("UPDATE linli_shop.shop SET name = _utf8mb4 0xE2808B WHERE id = " + id);
        admin.put("/shop", Map.of("id", id, "avgPrice", 1)).data();
        var asRead = admin.get("/shop/" + id).data();

        admin.put("/shop", asRead).data();

        assertThat(asRead.path("name").asString()).isEqualTo("\u200B");
        assertInvalid(admin.put("/shop", Map.of("id", id, "createTime", "2020-01-01T00:00:00Z")), "createTime");
    }

    @Test
    void aTypeCanBeSentBackAndItsIconCleared() {
        long id = admin.post("/shop-type", Map.of("name", "书店", "icon", "/types/food.svg"))
                .data()
                .asLong();
        String edit = "{\"id\":%d,\"name\":\"书店\",\"icon\":null}";

        admin.put("/shop-type/" + id, edit.formatted(id)).data();

        assertThat(admin.get("/shop-type/list").body())
                .contains("{\"id\":%d,\"name\":\"书店\",\"icon\":\"\"".formatted(id));
        assertInvalid(admin.put("/shop-type/" + id, edit.formatted(id + 1)), "id");
        admin.delete("/shop-type/" + id).data();
    }

    @Test
    void soldIsTheBaselinePlusTheLatestReportOfPaidOrders() {
        long id = addShop(admin, Map.of("sold", 100));
        var report = "{\"shopId\":" + id + ",\"paidOrders\":%d,\"version\":%d}";
        var facts = String.join(",", report.formatted(3, 1), report.formatted(7, 5), report.formatted(4, 2));
        admin.get("/shop/" + id).data();

        cluster.sql("INSERT INTO linli_order.outbox (queue, facts) VALUES ('linli.shop-sales', '" + facts + "')");

        Eventually.await("the sales")
                .until(() -> admin.get("/shop/" + id).data().path("sold").asInt() == 107);

        admin.put("/shop", Map.of("id", id, "sold", 2)).data();
        cluster.sql("INSERT INTO linli_order.outbox (queue, facts) VALUES ('linli.shop-sales', '"
                + report.formatted(0, 6) + "')");

        Eventually.await("more refunds than the corrected figure")
                .until(() -> admin.get("/shop/" + id).data().path("sold").asInt() == 0);
    }

    @Test
    void badFieldsAreRefusedByName() {
        assertInvalid(admin.post("/shop", shop(Map.of("x", 30.3, "y", 120.1))), "y");
        long id = addShop(admin, Map.of());
        Map.of("x", 181, "typeId", 99_999, "score", 99, "name", "名".repeat(129), "address", " ", "avgPrice", -1)
                .forEach((field, value) -> {
                    assertInvalid(admin.post("/shop", shop(Map.of(field, value))), field);
                    assertInvalid(admin.put("/shop", Map.of("id", id, field, value)), field);
                });
        assertInvalid(admin.post("/shop", Map.of()), "name");
        assertInvalid(admin.put("/shop", Map.of("name", "无主")), "id");
        assertThat(admin.put("/shop", Map.of("id", 1L << 40, "name", "无主")).code())
                .isEqualTo("SHOP_NOT_FOUND");
    }

    @ParameterizedTest
    @CsvSource({
        "/shop/abc, id",
        "/shop/of/type, typeId",
        "/shop/of/type?typeId=99999, typeId",
        "/shop/of/type?typeId=1&x=30.3&y=120.1, y",
        "/shop/of/type?typeId=1&x=NaN&y=30, x",
        "/shop/of/type?typeId=1&x=120&y=30&radius=0, radius",
        "/shop/of/type?typeId=1&sortBy=price, sortBy",
        "/shop/of/type?typeId=1&size=101, size",
        "/shop/of/type?typeId=1&x=120&radius=100, radius",
        "/shop/of/name?current=-1, current"
    })
    void badParametersAreRefusedByName(String path, String field) {
        assertInvalid(town.visitor().get(path), field);
    }

    @Test
    void anAdminManagesTheTypesButCannotDeleteOneInUse() {
        assertThat(town.newMerchant()
                        .api()
                        .post("/shop-type", Map.of("name", "书店"))
                        .status())
                .isEqualTo(403);
        long type = ShopSteps.addType(admin);
        admin.put("/shop-type/" + type, Map.of("name", "书店", "sort", 0)).data();
        assertThat(admin.get("/shop-type/list").data().get(0).path("name").asString())
                .isEqualTo("书店");

        long id = addShop(admin, Map.of("typeId", type));
        assertThat(admin.delete("/shop-type/" + type).code()).isEqualTo("SHOP_TYPE_IN_USE");

        admin.put("/shop", Map.of("id", id, "typeId", 1)).data();
        admin.delete("/shop-type/" + type).data();
        assertThat(ShopSteps.ids(admin.get("/shop-type/list"))).doesNotContain(type);
    }

    @Test
    void everyBuiltInTypesIconIsServedWhereHmdpsPagesLookForIt() {
        var builtIn = admin.get("/shop-type/list")
                .data()
                .valueStream()
                .filter(type -> type.path("id").asLong() <= 10);

        assertThat(builtIn).hasSize(10).allSatisfy(type -> {
            var icon =
                    ApiClient.at(cluster.url()).get("/imgs/" + type.path("icon").asString());
            assertThat(icon.header("Content-Type")).contains("image/svg+xml");
            assertThat(icon.body()).startsWith("<svg");
        });
    }

    @Test
    void pageZeroIsTheFirstAsInHmdp() {
        addShop(admin, Map.of());

        assertThat(admin.get("/shop/of/name?current=0").data())
                .isNotEmpty()
                .isEqualTo(admin.get("/shop/of/name?current=1").data());
    }
}
