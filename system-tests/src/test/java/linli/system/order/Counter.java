package linli.system.order;

import static linli.system.harness.Eventually.await;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.system.harness.Merchant;
import linli.system.harness.Sale;
import tools.jackson.databind.JsonNode;

/** What a merchant does with vouchers and orders. */
record Counter(ApiClient api, long shopId) {

    static Counter of(Merchant merchant) {
        return new Counter(merchant.api(), merchant.shopId());
    }

    /** Lists an ordinary voucher, and returns its id. */
    long offer() {
        return offer(Map.of());
    }

    long offer(Map<String, ?> fields) {
        var request = new HashMap<String, Object>(
                Map.of("shopId", shopId, "title", "100元代金券", "payValue", Buyer.PRICE, "actualValue", 10_000));
        request.putAll(fields);
        return api.post("/voucher", request).data().asLong();
    }

    Reply restock(Sale sale, int units, String key) {
        return api.with("Idempotency-Key", key).post("/voucher/" + sale.id() + "/restock", Map.of("add", units));
    }

    Reply withdraw(long voucherId) {
        return api.post("/voucher/" + voucherId + "/withdraw");
    }

    Reply redeem(String code) {
        return api.post("/voucher-order/redeem", Map.of("redeemCode", code));
    }

    Reply unredeem(Order order) {
        return api.post(order.path() + "/unredeem");
    }

    Reply refund(Order order) {
        return api.post(order.path() + "/refund");
    }

    List<JsonNode> shelf() {
        return api.get("/voucher/list/" + shopId).data().valueStream().toList();
    }

    void awaitSold(int orders) {
        await(orders + " sold")
                .until(() -> api.get("/shop/" + shopId).data().path("sold").asInt(), sold -> sold == orders);
    }
}
