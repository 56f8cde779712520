package linli.common.sale;

/** A buyer's hold on one unit of a sale, under the id that the order has or will have. */
public record Claim(long orderId, long buyer) {}
