package linli.order.ledger;

/** A sale's row in the ledger. */
record Ledger(long voucherId, int quota, int taken) {}
