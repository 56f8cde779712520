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
final class ShopAccess {
    private ShopAccess() {}

    /** An ordinary user is forbidden whether or not the shop exists. */
    static Relation of(Caller caller, @Nullable OwnedShop shop) {
        if (!caller.is(Role.MERCHANT)) {
            return Relation.NONE;
        }
        if (shop == null) {
            return Relation.NO_SUCH_SHOP;
        }
        return caller.is(Role.ADMIN) || caller.id() == shop.ownerId() ? Relation.MANAGER : Relation.NONE;
    }

    /** Returns the shop if the caller manages it, and refuses the request if not. */
    static Shop require(Caller caller, @Nullable OwnedShop shop) {
        return switch (of(caller, shop)) {
            case MANAGER -> Objects.requireNonNull(shop).shop();
            case STAFF, KEY, NONE -> throw new Refusal(Code.FORBIDDEN);
            case NO_SUCH_SHOP -> throw new Refusal(ShopCode.SHOP_NOT_FOUND);
        };
    }
}
