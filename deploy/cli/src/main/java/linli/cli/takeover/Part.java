package linli.cli.takeover;

import java.util.List;

/**
 * What goes into one service's schema.
 *
 * @param tables each is in the {@link Stage} under the same name
 * @param keys values that must not be in the schema yet
 */
record Part(String service, String schema, List<String> tables, List<Key> keys) {
    record Key(String table, String column, String plural) {}

    static final Part USERS = new Part(
            "user-service",
            "linli_user",
            List.of("user", "user_profile", "check_in"),
            List.of(new Key("user", "id", "user ids"), new Key("user", "phone", "phones")));

    static final Part SHOPS =
            new Part("shop-service", "linli_shop", List.of("shop"), List.of(new Key("shop", "id", "shop ids")));

    /**
     * In the order of their commits. A sale must not open before its orders are there, and a post must not be shown
     * before its author. Shops are last because shop-service keeps looking for new ones, and so wades through those
     * that are written but not committed.
     */
    static final List<Part> ALL = List.of(
            USERS,
            new Part(
                    "order-service",
                    "linli_order",
                    List.of("voucher_order", "order_history", "sale_ledger"),
                    List.of(new Key("voucher_order", "id", "order ids"))),
            new Part(
                    "feed-service",
                    "linli_feed",
                    List.of("post", "comment", "post_like", "person", "follow"),
                    List.of(new Key("post", "id", "post ids"), new Key("comment", "id", "comment ids"))),
            new Part(
                    "voucher-service",
                    "linli_voucher",
                    List.of("voucher"),
                    List.of(new Key("voucher", "id", "voucher ids"))),
            SHOPS);
}
