package linli.system.shop;

import static linli.system.harness.Refusals.assertRefused;
import static linli.system.shop.ShopSteps.addShop;
import static linli.system.shop.ShopSteps.assertInvalid;
import static linli.system.shop.ShopSteps.ids;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.Eventually;
import linli.system.harness.Merchant;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SystemTest
class ShopStatusIT {
    private final Cluster cluster;
    private final Town town;
    private final ApiClient admin;
    private final Merchant owner;
    private final long shopId;

    ShopStatusIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        this.admin = town.admin().api();
        this.owner = town.newMerchant();
        this.shopId = owner.shopId();
    }

    @ParameterizedTest
    @ValueSource(strings = {"SUSPENDED", "CLOSED"})
    void aShopThatIsNotOpenIsInNoListUntilItReopens(String status) {
        long type = ShopSteps.addType(admin);
        var name = UUID.randomUUID().toString();
        long hidden = addShop(owner.api(), Map.of("typeId", type, "name", name));
        long other = addShop(owner.api(), Map.of("typeId", type, "name", name));
        // A page of one shows that the index has dropped the shop, and not only the reply.
        var near = "/shop/of/type?size=1&x=120.149192&y=30.316078&typeId=" + type;
        var lists = List.of(
                near,
                near + "&sortBy=score",
                "/shop/of/type?size=1&typeId=" + type,
                "/shop/of/name?size=1&name=" + name);

        setStatus(admin, hidden, status).data();

        assertThat(lists).allSatisfy(list -> assertThat(ids(admin.get(list))).containsExactly(other));
        Eventually.await("the GEO set")
                .until(
                        () -> cluster.redis("zrange", "{nearby}:" + type, "0", "-1")
                                .strip(),
                        ("" + other)::equals);
        assertThat(town.visitor().get("/shop/" + hidden).data().path("status").asString())
                .isEqualTo(status);
        assertThat(ids(owner.api().get("/shop/of/me"))).contains(hidden);
        assertThat(ids(admin.get("/shop/of/status?status=" + status)))
                .contains(hidden)
                .doesNotContain(other);

        admin.put("/shop/" + hidden + "/status", Map.of("status", "OPEN")).data();

        assertThat(lists).allSatisfy(list -> assertThat(ids(admin.get(list))).containsExactly(hidden));
        Eventually.await("the GEO set")
                .until(() -> cluster.redis("zcard", "{nearby}:" + type).strip(), "2"::equals);
    }

    @Test
    void anEditNeverChangesTheStatusOrListsTheShop() {
        var name = UUID.randomUUID().toString();
        setStatus(admin, shopId, "SUSPENDED").data();
        var edit = Map.of("id", shopId, "name", name, "status", "OPEN");

        assertInvalid(owner.api().put("/shop", edit), "status");
        ApiClient.at(cluster.url().resolve("/api"))
                .as(owner.person().token())
                .put("/shop", edit)
                .data();
        owner.api().put("/shop", owner.api().get("/shop/" + shopId).data()).data();

        assertThat(admin.get("/shop/" + shopId).data().path("name").asString()).isEqualTo(name);
        assertThat(statusOf(shopId)).isEqualTo("SUSPENDED");
        assertThat(ids(admin.get("/shop/of/name?name=" + name))).isEmpty();
    }

    @Test
    void theOwnerSeesTheReasonAndMayOnlyClose() {
        var path = "/shop/" + shopId + "/status";
        assertRefused(setStatus(owner.api(), shopId, "SUSPENDED"), 403, "FORBIDDEN");
        admin.put(path, Map.of("status", "suspended", "reason", " 证照  过期 ")).data();

        assertThat(owner.api().get(path).data().path("reason").asString()).isEqualTo("证照 过期");
        assertThat(town.visitor().get("/shop/" + shopId).body()).doesNotContain("证照");
        assertRefused(setStatus(owner.api(), shopId, "OPEN"), 403, "FORBIDDEN");

        owner.api().put(path, Map.of("status", "CLOSED", "reason", "不做了")).data();
        setStatus(owner.api(), shopId, "CLOSED").data();

        assertRefused(setStatus(owner.api(), shopId, "OPEN"), 403, "FORBIDDEN");
        assertThat(statusOf(shopId)).isEqualTo("CLOSED");
        assertThat(admin.get(path).data().path("reason").asString()).isEqualTo("证照 过期");
    }

    @Test
    void aDryRunCountsTheOrdersAndNeitherItNorBadInputChangesAnything() {
        var path = "/shop/" + shopId + "/status";
        town.newBuyer().buy(owner.openSale(1));

        var preview = owner.api()
                .put(path, Map.of("status", "CLOSED", "dryRun", true))
                .data();
        assertInvalid(admin.put(path, Map.of("status", "CLOSED")), "reason");
        assertInvalid(admin.put(path, Map.of("status", "SUSPENDED", "reason", "长".repeat(256))), "reason");
        assertInvalid(setStatus(admin, shopId, "PAUSED"), "status");
        assertInvalid(admin.put(path, Map.of("reason", "测试")), "status");
        assertRefused(setStatus(admin, 999_999_999, "CLOSED"), 404, "SHOP_NOT_FOUND");

        assertThat(preview.path("unpaid").asInt()).isOne();
        assertThat(statusOf(shopId)).isEqualTo("OPEN");
    }

    @Test
    void outsidersSeeAndChangeNothingAndOnlyAnAdminSeesOwners() {
        var outsiders = Outsiders.of(owner, town);
        var shop = "/shop/" + shopId;
        long ownerId = owner.person().id();

        outsiders.assertAllRefused(api -> api.get(shop + "/status"));
        outsiders.assertAllRefused(api -> setStatus(api, shopId, "CLOSED"));
        outsiders.assertAllRefused(api -> api.put(shop + "/owner", Map.of("userId", ownerId)));
        for (var path : List.of(shop + "/owner", "/shop/of/owner/" + ownerId, "/shop/of/status?status=CLOSED")) {
            outsiders.assertAllRefused(api -> api.get(path));
            assertRefused(owner.api().get(path), 403, "FORBIDDEN");
        }

        assertThat(statusOf(shopId)).isEqualTo("OPEN");
        assertThat(admin.get(shop + "/owner").data().path("userId").asLong()).isEqualTo(ownerId);
        assertThat(ids(admin.get("/shop/of/owner/" + ownerId))).containsExactly(shopId);
    }

    @Test
    void losingTheRoleSuspendsOpenShopsUntilAnAdminReopensThem() {
        var sale = owner.openSale(100);
        long closed = addShop(owner.api(), Map.of());
        setStatus(owner.api(), closed, "CLOSED").data();

        setRole("USER");

        awaitSuspension(shopId);
        Eventually.await("the sale to stop")
                .until(() -> town.newBuyer().claim(sale).code(), "SHOP_UNAVAILABLE"::equals);
        assertThat(statusOf(closed)).isEqualTo("CLOSED");
        assertThat(admin.with("Accept-Language", "en")
                        .get("/shop/" + shopId + "/status")
                        .body())
                .contains("lost the merchant role");
        assertRefused(setStatus(admin, shopId, "OPEN"), 409, "OWNER_NOT_MERCHANT");

        setRole("MERCHANT");
        assertThat(statusOf(shopId)).isEqualTo("SUSPENDED");
        setStatus(admin, shopId, "OPEN").data();

        assertThat(town.newBuyer().claim(sale).success()).isTrue();
    }

    @Test
    void aShopThatReachesAFormerMerchantLateIsSuspendedToo() {
        long ownerId = owner.person().id();
        setRole("USER");
        awaitSuspension(shopId);
        // A request that the gateway had let in while its sender was still a merchant.
        var underWay = ApiClient.at(cluster.serviceUrl("shop-service"))
                .with("Linli-Secret", cluster.secret())
                .with("Linli-Caller", ownerId + ":MERCHANT");

        long created = addShop(underWay, Map.of());
        awaitSuspension(created);

        long handedOver = addShop(admin, Map.of());
        admin.put("/shop/" + handedOver + "/owner", Map.of("userId", ownerId)).data();
        awaitSuspension(handedOver);
    }

    private static Reply setStatus(ApiClient api, long shopId, String status) {
        return api.put("/shop/" + shopId + "/status", Map.of("status", status, "reason", "测试"));
    }

    private void setRole(String role) {
        admin.put("/user/" + owner.person().id() + "/role", Map.of("role", role))
                .data();
    }

    private String statusOf(long id) {
        return admin.get("/shop/" + id).data().path("status").asString();
    }

    private void awaitSuspension(long id) {
        Eventually.await("the suspension of shop " + id).until(() -> statusOf(id), "SUSPENDED"::equals);
    }
}
