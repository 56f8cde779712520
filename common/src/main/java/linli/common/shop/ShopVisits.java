package linli.common.shop;

import java.util.List;
import java.util.Map;

/**
 * From a gateway: who has just opened which shops, whether or not those exist. It lies as JSON in a Redis list.
 *
 * @param visitorsByShop user ids, and negative numbers that stand for those who are not logged in
 */
public record ShopVisits(long epochMillis, Map<Integer, List<Long>> visitorsByShop) {
    public static final String KEY = "{uv}:visits";

    /** In one of these, which keeps the script that counts it short. */
    public static final int MOST_VISITS = 1000;

    /** The endpoint that is a visit. The last segment of its path is the shop's id. */
    public static final String ENDPOINT = "GET /shop/{id}";
}
