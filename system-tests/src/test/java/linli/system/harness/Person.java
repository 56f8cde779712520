package linli.system.harness;

import linli.cli.client.ApiClient;
import linli.cli.client.Reply;

/** Somebody who is logged in. {@code api} calls the {@code /api/v1} mount with their token. */
public record Person(String token, ApiClient api) {
    /** Asks the platform, so it needs a session that is still open. */
    public long id() {
        return api.get("/user/me").data().path("id").asLong();
    }

    public Reply claim(Sale sale) {
        return api.post(sale.claimPath());
    }

    public Reply claimWithoutWaiting(Sale sale) {
        return api.with("Prefer", "respond-async").post(sale.claimPath());
    }

    /** Asks again after a 503, as a client should. */
    public Reply claimUntilAnswered(Sale sale) {
        return Eventually.await("an answer").until(() -> claim(sale), answer -> answer.status() != 503);
    }

    /** Claims a unit that must be there, and returns the order's id once it is committed. */
    public String buy(Sale sale) {
        String orderId = Claims.orderIdOf(claim(sale));
        Eventually.await("order " + orderId).until(() -> order(orderId).success());
        return orderId;
    }

    public Reply order(String orderId) {
        return api.get("/voucher-order/" + orderId);
    }
}
