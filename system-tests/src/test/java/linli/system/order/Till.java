package linli.system.order;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Catalog;
import linli.cli.client.Reply;
import linli.system.harness.Town;
import tools.jackson.databind.JsonNode;

/** A manager, a cashier or a key at one shop. {@code id} is the user's or the key's. */
record Till(ApiClient api, long id, long shopId) {

    static Till ofNewMerchant(Town town) {
        var merchant = town.newMerchant();
        return new Till(merchant.api(), merchant.person().id(), merchant.shopId());
    }

    /** The same manager, at a new shop of theirs. */
    Till newBranch() {
        return at(new Catalog(api).addShop(Town.shopRequest()));
    }

    Till newCashier(Town town) {
        var person = town.newBuyer();
        var cashier = new Till(person.api(), person.id(), shopId);
        api.put("/shop/" + shopId + "/staff/" + cashier.id(), Map.of()).data();
        return cashier;
    }

    Till newKey(Town town) {
        var made = api.post("/shop/" + shopId + "/keys", Map.of("name", "收银机")).data();
        return new Till(
                town.visitor().as(made.path("key").asString()), made.path("id").asLong(), shopId);
    }

    Till at(long otherShop) {
        return new Till(api, id, otherShop);
    }

    Till with(String header, String value) {
        return new Till(api.with(header, value), id, shopId);
    }

    /** Its calls name no shop. */
    Counter counter() {
        return new Counter(api, shopId);
    }

    Reply preview(String code) {
        return api.post("/voucher-order/redeem/preview", Map.of("redeemCode", code, "shopId", shopId));
    }

    Reply redeem(String code) {
        return api.post("/voucher-order/redeem", Map.of("redeemCode", code, "shopId", shopId));
    }

    Reply unredeem(Order order) {
        return counter().unredeem(order);
    }

    Reply lookUp(String numberOrCode) {
        return api.get("/voucher-order/lookup?shopId=" + shopId + "&q="
                + URLEncoder.encode(numberOrCode, StandardCharsets.UTF_8));
    }

    Reply orders(String filter) {
        return api.get("/voucher-order/of/shop/" + shopId + "?" + filter);
    }

    Reply changes(String query) {
        return api.get("/voucher-order/changes?shopId=" + shopId + "&" + query);
    }

    Reply statement() {
        return api.get("/shop/" + shopId + "/statement");
    }

    /** The number of orders that it has redeemed in the last week. */
    long redeemed() {
        return statement()
                .data()
                .valueStream()
                .map(day -> day.at("/redeemed/orders"))
                .mapToLong(JsonNode::asLong)
                .sum();
    }
}
