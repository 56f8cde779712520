package linli.system.drill;

import java.util.List;
import java.util.Map;
import linli.system.harness.Restocker;

/**
 * What the buyers of one sale were told. There are more of them than units, and each one's last request was a claim.
 *
 * @param stock what the sale opened with
 * @param redisLostData which is the one excuse for a pending order that fails
 */
record Evidence(
        long voucherId,
        int stock,
        List<Restocker.Change> stockChanges,
        long price,
        Map<Long, List<Exchange>> byBuyer,
        boolean redisLostData) {
    int finalStock() {
        return stock + stockChanges.stream().mapToInt(Restocker.Change::add).sum();
    }

    List<Exchange> exchanges() {
        return byBuyer.values().stream().flatMap(List::stream).toList();
    }
}
