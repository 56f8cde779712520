package linli.voucher.stock;

import linli.voucher.catalog.Voucher;

/**
 * A sale's figures in Redis.
 *
 * @param version of its terms there; 0 if the sale is not loaded
 * @param inFlight holders whose claim awaits its verdict
 */
public record Level(int version, int holders, int inFlight, int waiting) {

    public boolean isLoaded() {
        return version > 0;
    }

    public int remainingOf(Voucher sale) {
        return Math.max(0, sale.quota() - holders);
    }

    /**
     * Whether Redis agrees with a count of live orders that was taken after this level and before {@code later}. It is
     * exact when the sale is quiet, and allows for claims in flight when it is not.
     */
    public boolean agreesWith(int liveOrders, Level later) {
        return holders - inFlight <= liveOrders && liveOrders <= Math.max(holders, later.holders);
    }
}
