package linli.system.order;

import static linli.system.harness.Eventually.await;

import java.util.List;
import java.util.Map;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import tools.jackson.databind.JsonNode;

/** An order, as its buyer handles it. */
record Order(String id, Buyer buyer) {

    String path() {
        return "/voucher-order/" + id;
    }

    JsonNode read() {
        return buyer.api().get(path()).data();
    }

    String status() {
        return read().path("status").asString();
    }

    String code() {
        return read().path("redeemCode").stringValue();
    }

    Reply pay() {
        return buyer.api().post(path() + "/pay", Map.of("payType", 1));
    }

    Reply payByAlipay() {
        return buyer.api().post(path() + "/pay", Map.of("payType", 2));
    }

    /** Pays by wallet, which must succeed. */
    Order paid() {
        pay().data();
        return this;
    }

    Reply cancel() {
        return buyer.api().post(path() + "/cancel");
    }

    Reply refund() {
        return buyer.api().post(path() + "/refund");
    }

    Order awaitStatus(String status) {
        await("order " + id + " to be " + status)
                .until(() -> buyer.api().get(path()).json().at("/data/status").asString(""), status::equals);
        return this;
    }

    List<JsonNode> history() {
        return buyer.api().get(path() + "/history").data().valueStream().toList();
    }

    List<String> steps() {
        return history().stream().map(event -> event.path("step").asString()).toList();
    }

    /** Brings the deadline forward to now, in place of waiting for it, and awaits what follows. */
    void expire(Cluster cluster) {
        cluster.sql("UPDATE linli_order.voucher_order SET pay_before = NOW(3) WHERE id = " + id);
        awaitStatus("CANCELLED");
    }

    @Override
    public String toString() {
        return "order " + id;
    }
}
