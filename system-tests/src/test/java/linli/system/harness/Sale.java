package linli.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import linli.cli.client.Reply;
import tools.jackson.databind.JsonNode;

/** A flash sale. {@code stock} is what it opened with. */
public record Sale(long id, int stock, Merchant merchant) {
    public String claimPath() {
        return "/voucher-order/seckill/" + id;
    }

    /** Each buyer sends one claim, all together. The answers come in the buyers' order. */
    public List<Reply> claimAtOnce(List<Person> buyers) {
        return AtOnce.each(buyers, buyer -> buyer.claim(this));
    }

    public Reply audit() {
        return merchant.api().get("/voucher/" + id + "/audit");
    }

    /** Waits until nothing is in flight and the books close with that many live orders. */
    public void awaitCleanAudit(int liveOrders) {
        Eventually.await("a clean audit").untilAsserted(() -> {
            Reply reply = audit();
            JsonNode books = reply.json().path("data");
            assertThat(reply)
                    .matches(Reply::success, "a success")
                    .matches(_ -> books.path("consistent").asBoolean(), "consistent")
                    .matches(_ -> books.path("inFlight").asInt() == 0, "nothing in flight")
                    .matches(_ -> books.path("liveOrders").asInt() == liveOrders, liveOrders + " live orders")
                    .matches(
                            _ -> books.path("remaining").asInt() + liveOrders
                                    == books.path("stock").asInt(),
                            "remaining + live orders = stock");
        });
    }
}
