package linli.order.book;

public enum Status {
    /** Claimed in Redis and not yet judged. No row has this status. */
    PENDING,
    /** MySQL refused a claim that Redis had granted, which happens only after Redis has lost data. */
    FAILED,
    UNPAID,
    PAID,
    REDEEMED,
    CANCELLED,
    REFUNDING,
    REFUNDED
}
