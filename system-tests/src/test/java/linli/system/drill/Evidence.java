package linli.system.drill;

import java.util.List;
import java.util.Map;

/**
 * What the buyers of one sale were told. There are more of them than units, and each one's last request was a claim.
 *
 * @param redisLostData which is the one excuse for a pending order that fails
 */
record Evidence(long voucherId, int stock, long price, Map<Long, List<Exchange>> byBuyer, boolean redisLostData) {
    List<Exchange> exchanges() {
        return byBuyer.values().stream().flatMap(List::stream).toList();
    }
}
