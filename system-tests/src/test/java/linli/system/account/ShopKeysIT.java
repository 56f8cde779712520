package linli.system.account;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Eventually.withinTwoSeconds;
import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Merchant;
import linli.system.harness.Routes;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@SystemTest
class ShopKeysIT {
    private static final Map<String, String> NAME = Map.of("name", "前台收银机");

    private final Cluster cluster;
    private final Town town;
    private final Merchant merchant;
    private final String keys;

    ShopKeysIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        this.merchant = town.newMerchant();
        this.keys = "/shop/" + merchant.shopId() + "/keys";
    }

    @Test
    void aKeyWorksForItsOwnShopUntilItIsRevoked() {
        JsonNode issued = merchant.api().post(keys, NAME).data();
        String key = issued.path("key").asString();
        String other = newKey();
        readOrders(key).data();
        readOrders("Bearer " + key).data();
        assertRefused(readOrders(key + "0"), 401, "UNAUTHENTICATED");
        assertRefused(
                town.visitor()
                        .as(key)
                        .get("/voucher-order/changes?shopId="
                                + town.newMerchant().shopId()),
                403,
                "FORBIDDEN");

        merchant.api().delete(keys + "/" + issued.path("id")).data();

        withinTwoSeconds("the key's end", () -> readOrders(key).status() == 401);
        assertRefused(merchant.api().delete(keys + "/" + issued.path("id")), 404, "KEY_NOT_FOUND");
        readOrders(other).data();
    }

    @Test
    void aKeyGetsOnlyOntoTheRoutesThatAreMarkedForKeys() {
        ApiClient program = town.visitor().as(newKey()).with("Accept-Language", "en");
        var admitted = new ArrayList<String>();

        for (var route : Routes.all()) {
            Reply reply = program.send(route.method(), route.examplePath(), BodyPublishers.noBody());
            boolean turnedAway =
                    reply.status() == 403 && reply.errorMsg().equals("A shop's key cannot be used for this call");
            assertThat(turnedAway).as("%s", reply).isEqualTo(!route.keys() && !route.open());
            assertThat(reply.status()).as("%s", reply).isNotIn(401, 500);
            if (route.keys()) {
                admitted.add(route.pattern());
            }
        }

        assertThat(admitted)
                .contains("/voucher-order/redeem", "/voucher-order/redeem/preview", "/voucher-order/changes")
                .allMatch(pattern -> pattern.startsWith("/voucher-order/"));
    }

    @Test
    void theEdgeCacheGivesAKeyNothingThatNeedsALogin() {
        ApiClient program = town.visitor().as(newKey());
        String user = "/user/" + merchant.person().id();
        town.newBuyer().api().get(user).data();

        assertRefused(program.get(user), 403, "FORBIDDEN");
    }

    @Test
    void aKeyIsInNoListNoTableAndNoLog() throws IOException {
        String key = merchant.api()
                .with("Idempotency-Key", "till")
                .post(keys, NAME)
                .data()
                .path("key")
                .asString();
        readOrders(key).data();

        Reply list = merchant.api().get(keys);
        assertThat(list.body()).contains("前台收银机").doesNotContain(key);
        assertThat(key).startsWith(list.data().path(0).path("prefix").asString());
        assertThat(cluster.sql("SELECT * FROM linli_user.shop_key WHERE shop_id = " + merchant.shopId()))
                .isNotBlank()
                .doesNotContain(key);
        assertThat(cluster.sql(
                                "SELECT LOCATE('%s', answer) + LOCATE('eyJzdWNjZXNz', answer) FROM linli_user.idempotency WHERE user_id = %d"
                                        .formatted(key, merchant.person().id()))
                        .strip())
                .as("the place of the key, or of a reply in Base64, in the stored answer")
                .isEqualTo("0");
        for (var log : Stream.concat(cluster.logs("gateway").stream(), cluster.logs("user-service").stream())
                .toList()) {
            assertThat(Files.readString(log, StandardCharsets.ISO_8859_1).contains(key))
                    .as("%s", log)
                    .isFalse();
        }
    }

    @Test
    void aRepeatWhoseFirstAnswerWasLostGetsAKeyThatWorksAndMakesNoSecond() {
        ApiClient keyed = merchant.api().with("Idempotency-Key", "till");
        keyed.post(keys, NAME).data();
        cluster.sql("UPDATE linli_user.idempotency SET answer = NULL, held_until = NULL WHERE user_id = "
                + merchant.person().id());

        readOrders(keyed.post(keys, NAME).data().path("key").asString()).data();

        assertThat(merchant.api().get(keys).data()).hasSize(1);
    }

    @Test
    void aShopGetsExactlyTwentyKeysHoweverManyAskAtOnce() {
        List<ApiClient> managers = List.of(merchant.api(), town.admin().api());

        var replies = AtOnce.each(
                IntStream.range(0, 28).boxed().toList(),
                n -> managers.get(n % 2).retrying().post(keys, NAME));

        assertThat(replies).filteredOn(Reply::success).hasSize(20);
        assertThat(replies)
                .filteredOn(reply -> reply.code().equals("TOO_MANY_KEYS"))
                .hasSize(8);
        merchant.api()
                .delete(keys + "/" + merchant.api().get(keys).data().path(0).path("id"))
                .data();
        newKey();
    }

    @Test
    void onlyTheShopsManagersHandleItsKeys() {
        String path = keys + "/" + merchant.api().post(keys, NAME).data().path("id");
        var cashier = town.newBuyer();
        merchant.api()
                .put("/shop/" + merchant.shopId() + "/staff/" + cashier.id(), Map.of())
                .data();
        var rival = town.newMerchant();

        for (ApiClient other : List.of(town.newBuyer().api(), cashier.api(), rival.api())) {
            assertThat(List.of(other.post(keys, NAME), other.get(keys), other.delete(path)))
                    .allSatisfy(reply -> assertRefused(reply, 403, "FORBIDDEN"));
        }
        assertRefused(town.visitor().get(keys), 401, "UNAUTHENTICATED");
        assertRefused(
                rival.api().delete(path.replace(keys, "/shop/" + rival.shopId() + "/keys")), 404, "KEY_NOT_FOUND");
        assertRefused(merchant.api().get("/shop/999999999/keys"), 404, "SHOP_NOT_FOUND");
        assertRefused(merchant.api().post(keys, Map.of("name", " ")), 400, "INVALID_NAME");
        assertThat(merchant.api().get(keys).data()).hasSize(1);
    }

    @Test
    void aFormerOwnersKeyStopsAtOnceAndStaysDeadWhenTheShopReturns() {
        String key = newKey();
        readOrders(key).data();
        var successor = town.newMerchant();
        ApiClient admin = town.admin().api();
        String owner = "/shop/" + merchant.shopId() + "/owner";

        admin.put(owner, Map.of("userId", successor.person().id())).data();

        assertThat(readOrders(key).status()).isIn(401, 403);
        assertThat(successor.api().get(keys).data()).isEmpty();
        admin.put(owner, Map.of("userId", merchant.person().id())).data();
        String later = newKey();
        await("the old key's deletion").until(() -> readOrders(key).status() == 401);
        readOrders(later).data();
    }

    @Test
    void takingTheRoleAwayRevokesTheKeysAndSuspendsTheShops() {
        String key = newKey();
        ApiClient admin = town.admin().api();

        admin.put("/user/" + merchant.person().id() + "/role", Map.of("role", "USER", "reason", "执照已吊销"))
                .data();

        assertRefused(readOrders(key), 401, "UNAUTHENTICATED");
        await("the suspension")
                .until(
                        () -> admin.get("/shop/" + merchant.shopId())
                                .data()
                                .path("status")
                                .asString(""),
                        "SUSPENDED"::equals);
    }

    private String newKey() {
        return merchant.api().post(keys, NAME).data().path("key").asString();
    }

    private Reply readOrders(String key) {
        return town.visitor().as(key).get("/voucher-order/changes?shopId=" + merchant.shopId());
    }
}
