package linli.common.shop;

/** Whether a shop does business. */
public enum ShopStatus {
    OPEN,

    /** It is not listed, and neither sells nor redeems. Its orders stay as they are. */
    SUSPENDED,

    /** Like {@link #SUSPENDED}, but its unpaid orders are cancelled, and those that no open shop honours are refunded. */
    CLOSED
}
