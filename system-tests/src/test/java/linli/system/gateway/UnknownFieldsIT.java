package linli.system.gateway;

import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.Api;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

/** A field that a call would ignore makes it do something other than what was asked. */
@SystemTest
class UnknownFieldsIT {
    /** These take no JSON, and say so in their own way. */
    private static final List<String> NOT_JSON = List.of("POST /upload/blog", "POST /payment/alipay/notify");

    /** An edit can tell an unknown field only from its resource, so the tests of each resource cover these. */
    private static final List<String> EDITS = List.of(
            "PUT /user/me", "PUT /user/info", "PUT /shop", "PUT /shop-type/{id}", "PUT /voucher", "PUT /blog/{id}");

    private final Cluster cluster;
    private final Town town;

    UnknownFieldsIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
    }

    @Test
    void everyWriteRefusesAFieldThatItDoesNotKnow() {
        ApiClient admin =
                town.admin().api().with("Content-Type", "application/json").with("Idempotency-Key", "unknown-field");

        assertThat(Api.calls())
                .filteredOn(call -> !call.startsWith("GET") && !NOT_JSON.contains(call) && !EDITS.contains(call))
                .hasSizeGreaterThan(30)
                .allSatisfy(call -> {
                    var words = call.replaceAll("\\{\\w+}", "1").split(" ", 2);
                    Reply reply = admin.send(words[0], words[1], BodyPublishers.ofString("{\"colour\":true}"));

                    assertRefused(reply, 400, "UNKNOWN_FIELD");
                    assertThat(reply.json().path("field").asString()).isEqualTo("colour");
                });
    }

    @Test
    void aPartialRefundAndADryRunAreRefusedAndChangeNothing() {
        Sale sale = town.openSale(1);
        Person buyer = town.newBuyer();
        town.admin()
                .api()
                .with("Idempotency-Key", buyer.token())
                .post("/wallet/credit", Map.of("userId", buyer.id(), "amount", 8000))
                .data();
        String order = buyer.buy(sale);
        String path = "/voucher-order/" + order;
        String code = buyer.api()
                .post(path + "/pay", Map.of("payType", 1))
                .data()
                .path("redeemCode")
                .asString();

        assertRefused(buyer.api().post(path + "/refund", Map.of("amount", 5000)), 400, "UNKNOWN_FIELD");
        assertRefused(
                buyer.api().send("POST", path + "/refund", BodyPublishers.ofString("amount=5000")),
                400,
                "MALFORMED_JSON");
        assertRefused(
                sale.merchant().api().post("/voucher-order/redeem", Map.of("redeemCode", code, "dryRun", true)),
                400,
                "UNKNOWN_FIELD");

        assertThat(buyer.order(order).data().path("status").asString()).isEqualTo("PAID");
        assertThat(buyer.api()
                        .with("Content-Type", "application/x-www-form-urlencoded")
                        .send("POST", path + "/refund", BodyPublishers.noBody()))
                .matches(Reply::success);
    }

    @Test
    void hmdpsMountStaysLenient() {
        ApiClient hmdp =
                ApiClient.at(cluster.url()).as(town.newMerchant().person().token());
        var shop = new HashMap<>(Town.shopRequest());
        shop.put("colour", "red");

        assertThat(hmdp.post("/shop", shop)).matches(Reply::success);
        assertThat(hmdp.put("/user/me", Map.of("nickName", "小满", "colour", "red")))
                .matches(Reply::success);
        assertThat(hmdp.post("/user/sign", Map.of("colour", "red"))).matches(Reply::success);
    }
}
