package linli.order.orders;

/** What, apart from its deadline, keeps an order from being paid. None of these is its buyer's fault. */
public enum Obstacle {
    SHOP_CLOSED,
    /** Its merchant has withdrawn the voucher and asked for the unpaid orders to be cancelled. */
    WITHDRAWN,
    SHOP_SUSPENDED
}
