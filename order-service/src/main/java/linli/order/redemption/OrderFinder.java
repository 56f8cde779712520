package linli.order.redemption;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.shop.ShopApi.Access;
import linli.common.shop.ShopApi.Relation;
import linli.common.shop.ShopStatus;
import linli.order.OrderCode;
import linli.order.client.ShopAccess;
import linli.order.lifecycle.RedeemCodes;
import linli.order.orders.Order;
import linli.order.orders.OrderQueries;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Finds the order for what was entered at a till. A code that is not good at the caller's shop is answered and counted
 * like an unknown one, so that a guess learns nothing.
 */
@Service
class OrderFinder {
    private static final Pattern NOT_PART_OF_A_NUMBER = Pattern.compile("[\\s\\p{Cf}#]");

    private final OrderQueries orders;
    private final ShopAccess shops;
    private final WrongCodeLimiter wrongCodes;

    OrderFinder(OrderQueries orders, ShopAccess shops, WrongCodeLimiter wrongCodes) {
        this.orders = orders;
        this.shops = shops;
        this.wrongCodes = wrongCodes;
    }

    /** Without {@code shopId}, a key is at its shop, and a user is at the voucher's own. */
    PresentedOrder byCode(Caller caller, String typed, @Nullable Long shopId) {
        Optional<PresentedOrder> found;
        if (shopId != null) {
            found = atShop(caller, typed, shopId);
        } else if (caller.isKey()) {
            found = atShop(caller, typed, caller.shopId());
        } else {
            found = atOwnShop(caller, typed);
        }
        return wrongCodes
                .limit(caller, found)
                .orElseThrow(() -> new Refusal(OrderCode.REDEEM_CODE_NOT_FOUND, "redeemCode"));
    }

    /** A number finds only what the shop has sold or redeemed, since numbers can be guessed. Twelve digits may be either. */
    Order byNumberOrCode(Caller caller, String typed, long shopId) {
        shops.checkManagerOrKey(caller, shopId);
        return readNumber(typed)
                .flatMap(orders::find)
                .filter(order -> order.isOrderOf(shopId))
                .or(() -> RedeemCodes.read(typed)
                        .flatMap(code -> wrongCodes.limit(
                                caller, orders.withCode(code).filter(order -> order.canBeRedeemedAt(shopId)))))
                .orElseThrow(() -> new Refusal(OrderCode.ORDER_NOT_FOUND, "q"));
    }

    private Optional<PresentedOrder> atShop(Caller caller, String typed, long shopId) {
        var access = shops.accessOf(caller, shopId);
        if (access.relation() == Relation.NO_SUCH_SHOP) {
            throw new Refusal(OrderCode.SHOP_NOT_FOUND, "shopId");
        }
        if (!mayRedeem(access)) {
            throw new Refusal(Code.FORBIDDEN);
        }
        return withCode(typed)
                .filter(order -> order.canBeRedeemedAt(shopId))
                .map(order -> new PresentedOrder(order, shopId, isOpen(access)));
    }

    private Optional<PresentedOrder> atOwnShop(Caller caller, String typed) {
        var found = withCode(typed).flatMap(order -> {
            var access = shops.accessOf(caller, order.shopId());
            return mayRedeem(access) || caller.is(Role.ADMIN)
                    ? Optional.of(new PresentedOrder(order, order.shopId(), isOpen(access)))
                    : Optional.empty();
        });
        if (found.isEmpty() && !caller.is(Role.MERCHANT) && !shops.isCashier(caller)) {
            throw new Refusal(Code.FORBIDDEN);
        }
        return found;
    }

    private Optional<Order> withCode(String typed) {
        return RedeemCodes.read(typed).flatMap(orders::withCode);
    }

    private static boolean mayRedeem(Access access) {
        return switch (access.relation()) {
            case MANAGER, STAFF, KEY -> true;
            case NONE, NO_SUCH_SHOP -> false;
        };
    }

    /** A shop that is gone has no status, and an admin can still redeem its orders. */
    private static boolean isOpen(Access access) {
        return access.status() == null || access.status() == ShopStatus.OPEN;
    }

    private static Optional<Long> readNumber(String typed) {
        var bare = NOT_PART_OF_A_NUMBER
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("");
        try {
            return Optional.of(Long.parseLong(bare));
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }
}
