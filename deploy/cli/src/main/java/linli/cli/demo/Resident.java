package linli.cli.demo;

import java.util.Map;
import java.util.UUID;
import linli.cli.client.ApiClient;
import linli.cli.cluster.Cluster;
import tools.jackson.databind.JsonNode;

/** An invented user, who does through the API what a real one would. */
record Resident(long id, ApiClient api) {
    static Resident holding(Cluster cluster, String token) {
        var api = ApiClient.v1(cluster.url()).as(token);
        return new Resident(api.get("/user/me").data().path("id").asLong(), api);
    }

    Resident named(String name) {
        api.put("/user/me", Map.of("nickName", name)).data();
        return this;
    }

    void receive(ApiClient admin, long fen) {
        admin.with("Idempotency-Key", UUID.randomUUID().toString())
                .post("/wallet/credit", Map.of("userId", id, "amount", fen))
                .data();
    }

    /** Buys an ordinary voucher, and returns the paid order. */
    JsonNode buy(long voucherId) {
        String orderId = api.post("/voucher-order/buy/" + voucherId).data().asString();
        return api.post("/voucher-order/" + orderId + "/pay", Map.of("payType", 1))
                .data();
    }

    void follow(Resident other) {
        api.put("/follow/" + other.id + "/true", Map.of()).data();
    }
}
