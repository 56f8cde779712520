package linli.cli.audit;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * One sale's books at one moment.
 *
 * @param remaining units that Redis would still grant
 * @param inFlight claims granted that have no verdict yet
 * @param liveOrders orders in MySQL that are neither failed, cancelled nor refunded
 * @param faults why the books do not close; empty when they do
 */
public record SaleAudit(
        long voucherId, long stock, long remaining, long inFlight, long liveOrders, List<String> faults) {

    static SaleAudit of(JsonNode json) {
        var faults = new ArrayList<String>();
        json.path("breaches").forEach(breach -> faults.add(breach.asString()));
        long inFlight = json.path("inFlight").asLong(0);
        if (inFlight > 0) {
            faults.add("claims still without a verdict: " + inFlight);
        }
        if (faults.isEmpty() && !json.path("consistent").asBoolean(false)) {
            faults.add("Redis and MySQL disagree");
        }
        return new SaleAudit(
                json.path("voucherId").asLong(),
                json.path("stock").asLong(0),
                json.path("remaining").asLong(0),
                inFlight,
                json.path("liveOrders").asLong(0),
                List.copyOf(faults));
    }

    public boolean clean() {
        return faults.isEmpty();
    }
}
