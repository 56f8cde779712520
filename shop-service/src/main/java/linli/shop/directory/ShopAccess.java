package linli.shop.directory;

import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.shop.ShopApi.Relation;
import linli.shop.ShopCode;
import org.jspecify.annotations.Nullable;

/** The rule of who manages a shop: the merchant who owns it, and every admin. */
public final class ShopAccess {
    private ShopAccess() {}

    /** It knows nothing of cashiers, who are {@link Relation#NONE} here. */
    public static Relation of(Caller caller, @Nullable OwnedShop shop) {
        if (shop == null) {
            return caller.is(Role.MERCHANT) ? Relation.NO_SUCH_SHOP : Relation.NONE;
        }
        if (caller.isKeyOf(shop.shop().id(), shop.ownerId())) {
            return Relation.KEY;
        }
        return manages(caller, shop.ownerId()) ? Relation.MANAGER : Relation.NONE;
    }

    /** For a write that has locked the shop, which may have been handed over since the request was first checked. */
    public static void checkManager(Caller caller, long ownerId) {
        if (!manages(caller, ownerId)) {
            throw new Refusal(Code.FORBIDDEN);
        }
    }

    /** Returns the shop if the caller manages it, and refuses the request if not. */
    static OwnedShop require(Caller caller, @Nullable OwnedShop shop) {
        return switch (of(caller, shop)) {
            case MANAGER -> Objects.requireNonNull(shop);
            case STAFF, KEY, NONE -> throw new Refusal(Code.FORBIDDEN);
            case NO_SUCH_SHOP -> throw new Refusal(ShopCode.SHOP_NOT_FOUND);
        };
    }

    private static boolean manages(Caller caller, long ownerId) {
        return caller.is(Role.ADMIN) || (caller.is(Role.MERCHANT) && caller.id() == ownerId);
    }
}
