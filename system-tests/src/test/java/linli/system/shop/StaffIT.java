package linli.system.shop;

import static linli.system.harness.Refusals.assertRefused;
import static linli.system.shop.ShopSteps.assertInvalid;
import static linli.system.shop.ShopSteps.ids;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.client.Tokens;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

@SystemTest
class StaffIT {
    private final Cluster cluster;
    private final Town town;
    private final Merchant owner;
    private final String staff;

    StaffIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        this.owner = town.newMerchant();
        this.staff = "/shop/" + owner.shopId() + "/staff";
    }

    @Test
    void aCashierIsAddedByPhoneOnceAndIsGoneAsSoonAsRemoved() {
        var phone = newPhone();
        var cashier = town.holderOf(Tokens.of(cluster).ofPhone(phone));
        long otherShop = ShopSteps.addShop(owner.api(), Map.of());
        assertThat(relationOf(cashier, owner.shopId())).isEqualTo("NONE");

        owner.api()
                .post(staff, Map.of("phone", "+86 " + phone.substring(0, 3) + "-" + phone.substring(3)))
                .data();
        owner.api()
                .send("PUT", staff + "/" + cashier.id(), BodyPublishers.noBody())
                .data();

        assertThat(owner.api().get(staff).data()).singleElement().satisfies(listed -> {
            assertThat(listed.path("userId").asLong()).isEqualTo(cashier.id());
            assertThat(listed.path("phone").asString()).isEqualTo(phone.substring(0, 3) + "****" + phone.substring(7));
        });
        assertThat(ids(cashier.api().get("/shop/of/staff"))).containsExactly(owner.shopId());
        assertThat(relationOf(cashier, owner.shopId())).isEqualTo("STAFF");
        assertThat(relationOf(cashier, otherShop)).isEqualTo("NONE");

        owner.api()
                .with("Content-Type", "application/json")
                .send("DELETE", staff + "/" + cashier.id(), BodyPublishers.ofString("{\"reason\":\"离职\"}"))
                .data();

        assertThat(relationOf(cashier, owner.shopId())).isEqualTo("NONE");
        assertThat(ids(cashier.api().get("/shop/of/staff"))).isEmpty();
        assertThat(owner.api().delete(staff + "/" + cashier.id()).success()).isTrue();
    }

    @Test
    void addingAUserByIdRevealsNothingOfTheirPhone() {
        var stranger = town.holderOf(Tokens.of(cluster).ofPhone(newPhone()));

        owner.api()
                .send("PUT", staff + "/" + stranger.id(), BodyPublishers.noBody())
                .data();

        assertThat(owner.api().get(staff).data()).singleElement().satisfies(listed -> {
            assertThat(listed.path("userId").asLong()).isEqualTo(stranger.id());
            assertThat(listed.has("phone")).isFalse();
        });
    }

    @Test
    void onlyAManagerSeesAndChangesTheStaff() {
        var outsiders = Outsiders.of(owner, town);
        var before = owner.api().get(staff).data();
        long cashierId = before.get(0).path("userId").asLong();
        long strangerId = town.newBuyer().id();

        outsiders.assertAllRefused(api -> api.get(staff));
        outsiders.assertAllRefused(api -> api.post(staff, Map.of("phone", newPhone())));
        outsiders.assertAllRefused(api -> api.put(staff + "/" + strangerId, Map.of()));
        outsiders.assertAllRefused(api -> api.delete(staff + "/" + cashierId));
        outsiders.assertAllRefused(api -> api.put("/shop", Map.of("id", owner.shopId(), "name", "新名字")));

        assertThat(town.admin().api().get(staff).data()).isEqualTo(before);
    }

    @Test
    void badInputIsRefusedByNameAndAddsNobody() {
        assertInvalid(owner.api().post(staff, Map.of("phone", "12345")), "phone");
        assertInvalid(owner.api().post(staff, Map.of()), "phone");
        assertInvalid(owner.api().put(staff + "/" + town.newBuyer().id(), Map.of("reason", "a\nb")), "reason");
        assertRefused(owner.api().put(staff + "/" + (1L << 52), Map.of()), 404, "USER_NOT_FOUND");
        assertRefused(owner.api().get("/shop/999999999/staff"), 404, "SHOP_NOT_FOUND");

        assertThat(owner.api().get(staff).data()).isEmpty();
    }

    @Test
    void twentyUnknownNumbersStopAMerchantsLookUps() {
        for (int i = 0; i < 20; i++) {
            assertRefused(owner.api().post(staff, Map.of("phone", newPhone())), 404, "USER_NOT_FOUND");
        }
        var registered = newPhone();
        Tokens.of(cluster).ofPhone(registered);

        var reply = owner.api().post(staff, Map.of("phone", registered));

        assertRefused(reply, 429, "TOO_MANY_REQUESTS");
        assertThat(Long.parseLong(reply.header("Retry-After").orElseThrow())).isBetween(3000L, 3600L);
    }

    @Test
    void cashiersWhoAreAddedAtOnceFillExactlyTwoHundredPlaces() {
        cluster.sql("INSERT INTO linli_shop.shop_staff (shop_id, user_id) VALUES "
                + LongStream.range(0, 197)
                        .mapToObj(n -> "(%d, %d)".formatted(owner.shopId(), (1L << 50) + n))
                        .collect(Collectors.joining(",")));
        var userIds = town.newBuyers(8).stream().map(Person::id).toList();

        var replies = AtOnce.each(userIds, id -> owner.api().put(staff + "/" + id, Map.of()));

        assertThat(replies).filteredOn(Reply::success).hasSize(3);
        assertThat(replies).extracting(Reply::code).containsOnly("", "TOO_MANY_STAFF");
        long present = owner.api().get(staff).data().get(0).path("userId").asLong();
        assertThat(owner.api().put(staff + "/" + present, Map.of()).success()).isTrue();
    }

    @Test
    void aNewOwnerInheritsNoCashiers() {
        var admin = town.admin().api();
        var cashier = town.newBuyer();
        var heir = town.newMerchant();
        var handOver = "/shop/" + owner.shopId() + "/owner";
        owner.api().put(staff + "/" + cashier.id(), Map.of()).data();
        admin.put(handOver, Map.of("userId", owner.person().id())).data();
        assertThat(relationOf(cashier, owner.shopId())).isEqualTo("STAFF");

        admin.put(handOver, Map.of("userId", heir.person().id(), "reason", "转让"))
                .data();

        assertThat(relationOf(cashier, owner.shopId())).isEqualTo("NONE");
        assertThat(heir.api().get(staff).data()).isEmpty();
        assertRefused(owner.api().put(staff + "/" + cashier.id(), Map.of()), 403, "FORBIDDEN");
    }

    /** Asks as order-service does before a redemption. */
    private String relationOf(Person user, long shopId) {
        return ApiClient.at(cluster.serviceUrl("shop-service"))
                .with("Linli-Secret", cluster.secret())
                .post(
                        "/internal/shops/access",
                        List.of(Map.of("caller", Map.of("id", user.id(), "role", "USER"), "shopId", shopId)))
                .json()
                .get(0)
                .path("relation")
                .asString();
    }

    private static String newPhone() {
        return "166" + ThreadLocalRandom.current().nextInt(10_000_000, 100_000_000);
    }
}
