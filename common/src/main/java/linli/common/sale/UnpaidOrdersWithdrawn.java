package linli.common.sale;

/**
 * From voucher-service to order-service: a voucher is withdrawn, and its unpaid orders are to be cancelled, including
 * those of claims that are still on their way.
 *
 * @param version the last version of the terms whose orders are cancelled. A voucher that is listed again has a higher one
 */
public record UnpaidOrdersWithdrawn(long voucherId, int version) {
    public static final String QUEUE = "linli.unpaid-orders-withdrawn";
}
