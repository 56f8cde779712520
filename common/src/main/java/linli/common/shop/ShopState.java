package linli.common.shop;

/**
 * A shop's status and owner. shop-service sends it whenever either changes, to voucher-service and to order-service,
 * which each keep a copy. A shop of which they have no copy is open. user-service gets it too, and deletes the keys of
 * a former owner.
 *
 * @param version is 0 until the first change and rises with each, so that a late event can be ignored
 */
public record ShopState(long shopId, ShopStatus status, long ownerId, long version) {
    public static final String VOUCHER_QUEUE = "linli.shop-state.vouchers";
    public static final String ORDER_QUEUE = "linli.shop-state.orders";
    public static final String USER_QUEUE = "linli.shop-state.users";
}
