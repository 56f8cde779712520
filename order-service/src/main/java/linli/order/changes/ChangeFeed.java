package linli.order.changes;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import linli.common.batch.KeyedLock;
import linli.common.sql.SqlIdList;
import linli.order.OrderCode;
import linli.order.changes.ChangeFeedMapper.Row;
import linli.order.orders.Order;
import linli.order.orders.Orders;
import linli.order.terms.NumberLists;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Service
class ChangeFeed {
    static final int LARGEST_PAGE = 1000;

    /** An order as it was just after a change, which is {@code CREATE}, {@code EXTEND} or a step. */
    @Schema(name = "OrderChange")
    record Change(@JsonUnwrapped Order order, String change, Instant changeTime) {}

    @Schema(name = "OrderChanges")
    record Changes(
            List<Change> orders,

            @JsonFormat(shape = JsonFormat.Shape.STRING) @Schema(type = "string")
            long next) {}

    private record Entry(long orderId, Row row) {}

    /** However many readers a shop has, they hold one connection. */
    private final KeyedLock<Long> oneAShop = new KeyedLock<>();

    private final ChangeFeedMapper mapper;
    private final ChangePositions positions;
    private final Orders orders;
    private final TransactionTemplate transactions;

    ChangeFeed(ChangeFeedMapper mapper, ChangePositions positions, Orders orders, TransactionTemplate transactions) {
        this.mapper = mapper;
        this.positions = positions;
        this.orders = orders;
        this.transactions = transactions;
    }

    /** Without a cursor it starts at the oldest change that is kept. */
    Changes read(long shopId, @Nullable Long cursor, int size) {
        return oneAShop.call(
                shopId,
                () -> transactions.execute(_ -> {
                    var bounds = positions.lockAndNumber(shopId);
                    long after = Objects.requireNonNullElse(cursor, bounds.lastDeleted());
                    if (after < bounds.lastDeleted()) {
                        throw new Refusal(OrderCode.CURSOR_EXPIRED, "after");
                    }
                    if (after > bounds.lastPosition()) {
                        throw new InvalidField(
                                "after", "应为本店此前返回的 next", "must be a next that this shop's feed has given");
                    }
                    long last = Math.min(after + size, bounds.lastPosition());
                    return new Changes(last == after ? List.of() : withOrders(entries(shopId, after, last)), last);
                }));
    }

    private List<Entry> entries(long shopId, long after, long last) {
        var entries = new ArrayList<Entry>();
        for (var row : mapper.between(shopId, after, last)) {
            var orderIds = NumberLists.parse(row.orderIds(), Long::valueOf);
            long position = row.position() - orderIds.size();
            for (long orderId : orderIds) {
                position++;
                if (position > after && position <= last) {
                    entries.add(new Entry(orderId, row));
                }
            }
        }
        return entries;
    }

    /** An order that an operator has deleted is left out, so that it does not stop the feed. */
    private List<Change> withOrders(List<Entry> entries) {
        var present = orders.findWithoutRules(SqlIdList.of(entries, Entry::orderId)).stream()
                .collect(Collectors.toMap(Order::id, order -> order));
        var changes = new ArrayList<Change>();
        for (var entry : entries) {
            var order = present.get(entry.orderId());
            if (order != null) {
                changes.add(new Change(
                        order.asOf(entry.row().state()),
                        entry.row().kind(),
                        entry.row().at()));
            }
        }
        return changes;
    }
}
