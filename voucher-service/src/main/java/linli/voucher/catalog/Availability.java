package linli.voucher.catalog;

import java.util.Map;
import linli.common.shop.ShopState;
import linli.common.shop.ShopStatus;
import org.jspecify.annotations.Nullable;

/**
 * What the state of its shops means for a voucher. It is stored in the voucher's row, so that it has the voucher's
 * version, and reaches Redis and orders as any other change does.
 *
 * @param shopUnavailable its own shop is not open, so it cannot be bought
 * @param shopIds its own shop, and the named ones that have the same owner and are not closed; null if there are none
 */
record Availability(boolean shopUnavailable, @Nullable String shopIds) {

    static Availability of(Voucher voucher, Map<Long, ShopState> states) {
        var own = states.get(voucher.shopId());
        if (own == null) {
            return new Availability(false, null);
        }
        var promised = voucher.namedShops().stream()
                .filter(id -> id == own.shopId() || isBranchOf(own, states.get(id)))
                .toList();
        return new Availability(
                own.status() != ShopStatus.OPEN, promised.size() > 1 ? NumberLists.join(promised) : null);
    }

    static Availability storedIn(Voucher voucher) {
        return new Availability(voucher.shopUnavailable(), voucher.shopIds());
    }

    private static boolean isBranchOf(ShopState own, @Nullable ShopState other) {
        return other != null && other.ownerId() == own.ownerId() && other.status() != ShopStatus.CLOSED;
    }
}
