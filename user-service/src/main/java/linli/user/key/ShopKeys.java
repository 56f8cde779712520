package linli.user.key;

import static java.util.Objects.requireNonNull;

import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.idempotency.Idempotency;
import linli.common.shop.ShopState;
import linli.user.ShopClient;
import linli.user.UserCode;
import linli.user.account.Accounts;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Issues, lists and revokes a shop's keys, for its owner or an admin. */
@Service
class ShopKeys {
    static final int MOST_A_SHOP = 20;

    private static final Logger log = LoggerFactory.getLogger(ShopKeys.class);

    private final ShopKeyMapper keys;
    private final Accounts accounts;
    private final ShopClient shops;
    private final Idempotency idempotency;

    ShopKeys(ShopKeyMapper keys, Accounts accounts, ShopClient shops, Idempotency idempotency) {
        this.keys = keys;
        this.accounts = accounts;
        this.shops = shops;
        this.idempotency = idempotency;
    }

    IssuedKey issue(Caller caller, long shopId, String name, @Nullable String reason) {
        var shop = managedShop(caller, shopId);
        var secret = KeySecret.random();
        var row = new ShopKeyRow(shop, name, secret);
        long id = idempotency.once(() -> insert(caller, shop, row));
        // An earlier attempt made the key and lost its answer, and with it the secret. So the key gets this one.
        if (row.id == null && !keys.setSecret(id, secret.hash(), secret.prefix())) {
            throw new Refusal(UserCode.KEY_NOT_FOUND);
        }
        log.info("User {} issued key {} of shop {}. Reason: {}", caller.id(), id, shopId, reason);
        return new IssuedKey(id, secret.text());
    }

    List<ShopKeyView> list(Caller caller, long shopId) {
        return keys.ofShop(managedShop(caller, shopId));
    }

    void revoke(Caller caller, long shopId, long keyId, @Nullable String reason) {
        managedShop(caller, shopId);
        idempotency.once(() -> {
            if (!keys.revoke(shopId, keyId)) {
                throw new Refusal(UserCode.KEY_NOT_FOUND);
            }
            return keyId;
        });
        log.info("User {} revoked key {} of shop {}. Reason: {}", caller.id(), keyId, shopId, reason);
    }

    /** The owner's row lock keeps the count exact, and keeps a key from slipping past the removal of their role. */
    private long insert(Caller caller, ShopState shop, ShopKeyRow row) {
        if (accounts.lockRole(shop.ownerId()) == Role.USER) {
            caller.mustBe(Role.ADMIN);
        }
        if (keys.ofShop(shop).size() >= MOST_A_SHOP) {
            throw new Refusal(UserCode.TOO_MANY_KEYS);
        }
        keys.insert(row);
        return requireNonNull(row.id);
    }

    private ShopState managedShop(Caller caller, long shopId) {
        caller.mustBe(Role.MERCHANT);
        var shop = shops.states(List.of(shopId)).stream()
                .findFirst()
                .orElseThrow(() -> new Refusal(UserCode.SHOP_NOT_FOUND));
        caller.mustBeOneOf(shop.ownerId());
        return shop;
    }
}
