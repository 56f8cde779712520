package linli.order.recheck;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import linli.common.sql.SqlIdList;
import linli.order.orders.Status;
import org.springframework.stereotype.Service;

/**
 * The queue of {@linkplain Recheck rechecks}. Vouchers take turns a page at a time, so a large one holds up no other.
 *
 * <p>A recheck runs once. An order that is written or un-redeemed afterwards is made due by that same statement, and so
 * comes to the job of deadlines.
 */
@Service
public class Rechecks {
    private static final int VOUCHERS_A_STATEMENT = 500;

    /** A page that has failed, or whose instance was killed, is taken again after this long. */
    private static final Duration RESERVED_FOR = Duration.ofSeconds(5);

    private final RecheckMapper mapper;

    Rechecks(RecheckMapper mapper) {
        this.mapper = mapper;
    }

    /** Call it in the transaction that stores the reason for the recheck, or after it. */
    public void request(Collection<Long> voucherIds) {
        voucherIds.stream()
                .distinct()
                .sorted()
                .gather(Gatherers.windowFixed(VOUCHERS_A_STATEMENT))
                .forEach(some -> mapper.request(SqlIdList.rows(some, id -> new long[] {id})));
    }

    /** Reserves the recheck that has waited longest, so that other instances leave its next page alone. */
    public Optional<Recheck> reserveNext() {
        return mapper.longestDue().filter(recheck -> mapper.reserve(recheck.voucherId(), RESERVED_FOR.toSeconds()));
    }

    /** Gives the ids of the next orders to {@code work}, and then moves on. After a crash they are given again. */
    public void advance(Recheck recheck, int pageSize, Consumer<List<Long>> work) {
        boolean first = recheck.afterTime() == null;
        if (first && recheck.status() == Status.UNPAID) {
            awaitOrdersBeingWritten(recheck.voucherId());
        }
        var page = mapper.nextOrders(recheck, first, pageSize);
        work.accept(page.stream().map(RecheckMapper.Position::id).toList());
        if (page.size() == pageSize) {
            var last = page.getLast();
            mapper.save(
                    new Recheck(recheck.voucherId(), recheck.requestedAt(), recheck.status(), last.time(), last.id()));
        } else if (recheck.status() == Status.UNPAID) {
            mapper.save(new Recheck(recheck.voucherId(), recheck.requestedAt(), Status.PAID, null, 0));
        } else {
            mapper.finish(recheck);
        }
        mapper.release(recheck.voucherId());
    }

    /**
     * An order that was inserted just before the reason for the recheck was stored is not due, and may not be committed
     * yet. Its transaction has locked one of these rows before the insert, so getting them means that it has ended.
     */
    private void awaitOrdersBeingWritten(long voucherId) {
        mapper.awaitClaims(voucherId);
        mapper.awaitPurchases(voucherId);
    }
}
