package linli.common.user;

/** From user-service to shop-service: this user may no longer run shops. */
public record MerchantRoleRemoved(long userId) {

    public static final String QUEUE = "linli.merchant-role-removed";
}
