package linli.order.closure;

import io.swagger.v3.oas.annotations.media.Schema;
import linli.common.shop.ShopClosureApi.Preview;

/**
 * How far a shop's closure has come.
 *
 * @param amount the sum of the refunds so far, in fen
 * @param paidBeforeImport orders that no shop will honour and that Linli cannot refund, since it never had their money
 */
record ClosureProgress(
        Status status, long cancelled, long refunded, long amount, Preview remaining, long paidBeforeImport) {

    static final ClosureProgress NOT_CLOSED = new ClosureProgress(Status.NOT_CLOSED, 0, 0, 0, new Preview(0, 0, 0), 0);

    @Schema(name = "ClosureStatus")
    enum Status {
        NOT_CLOSED,
        RUNNING,
        FINISHED
    }
}
