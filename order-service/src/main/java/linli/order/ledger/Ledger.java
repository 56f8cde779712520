package linli.order.ledger;

/** A sale's row in the ledger. */
record Ledger(long voucherId, int version, int quota, int taken) {}
