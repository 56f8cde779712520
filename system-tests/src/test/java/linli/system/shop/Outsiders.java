package linli.system.shop;

import static linli.system.harness.Refusals.assertRefused;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.system.harness.Merchant;
import linli.system.harness.Town;

/** Everybody who does not manage a shop: a visitor, a user, another merchant, and the shop's own cashier and key. */
record Outsiders(ApiClient visitor, List<ApiClient> known) {

    static Outsiders of(Merchant owner, Town town) {
        var shop = "/shop/" + owner.shopId();
        var cashier = town.newBuyer();
        owner.api().put(shop + "/staff/" + cashier.id(), Map.of()).data();
        var key = owner.api()
                .post(shop + "/keys", Map.of("name", "收银机"))
                .data()
                .path("key")
                .asString();
        return new Outsiders(
                town.visitor(),
                List.of(
                        town.newBuyer().api(),
                        town.newMerchant().api(),
                        cashier.api(),
                        town.visitor().as(key)));
    }

    void assertAllRefused(Function<ApiClient, Reply> call) {
        assertRefused(call.apply(visitor), 401, "UNAUTHENTICATED");
        known.forEach(api -> assertRefused(call.apply(api), 403, "FORBIDDEN"));
    }
}
