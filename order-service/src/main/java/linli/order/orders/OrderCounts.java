package linli.order.orders;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import linli.common.sale.Claim;
import linli.common.sql.SqlIdList;
import org.springframework.stereotype.Service;

/**
 * How many orders of a voucher have each status, kept in the transactions that change them. A count is spread over
 * slots, so that purchases and different steps do not wait for one row.
 */
@Service
public class OrderCounts {
    /** The slots below it are the steps'. */
    private static final int FIRST_BUYERS_SLOT = 32;

    private static final int BUYERS_SLOTS = 16;

    private final OrderCountMapper mapper;

    OrderCounts(OrderCountMapper mapper) {
        this.mapper = mapper;
    }

    /** Not for accepted claims, which their sale's ledger counts. */
    public void created(long voucherId, Status status, List<Claim> orders) {
        int slot = FIRST_BUYERS_SLOT + Math.floorMod(orders.getFirst().buyer(), BUYERS_SLOTS);
        mapper.add(voucherId, status, slot, orders.size());
    }

    /** {@code step} is the same small number for every move of this kind. */
    public void moved(List<Order> orders, Status from, Status to, int step) {
        var changes = new ArrayList<long[]>();
        orders.stream()
                .collect(Collectors.groupingBy(Order::voucherId, TreeMap::new, Collectors.counting()))
                .forEach((voucherId, count) -> {
                    changes.add(new long[] {voucherId, -count});
                    changes.add(new long[] {voucherId, count});
                });
        mapper.move(from, to, step, SqlIdList.rows(changes, columns -> columns));
    }

    Map<Status, Long> of(long voucherId) {
        var counts = new EnumMap<Status, Long>(Status.class);
        mapper.of(voucherId).forEach(count -> counts.put(count.status(), count.orders()));
        return counts;
    }
}
