package linli.order.orders;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import linli.common.sale.Claim;
import linli.order.terms.NumberLists;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/**
 * Records changes of orders for their shops' feeds, in the transaction that makes them. Each call is one insert, which
 * waits for no lock. The caller has locked or created the orders, so the changes of one order are recorded in order.
 */
@Service
@Transactional(propagation = Propagation.MANDATORY)
public class OrderChanges {
    public static final int ORDERS_A_ROW = 100;

    private record Group(long shopId, OrderState state) {}

    /** Its times are in milliseconds, which MySQL can read. */
    private record Row(
            long shopId,
            int orders,
            String orderIds,
            Status status,
            @Nullable Long useBy,
            @Nullable Long redeemTime,
            @Nullable Long redeemedShopId,
            @Nullable Long redeemedBy,
            @Nullable Long redeemedByKey) {}

    private final OrderChangeMapper mapper;
    private final JsonMapper json;

    OrderChanges(OrderChangeMapper mapper, JsonMapper json) {
        this.mapper = mapper;
        this.json = json;
    }

    /** The orders now have this {@code useBy}, or none. They may have been read before or after that update. */
    public void extended(List<Order> orders, @Nullable Instant useBy) {
        changed("EXTEND", orders, order -> order.state().withUseBy(useBy));
    }

    /** A change goes to the shop that sold the order, and to the shop at which it is redeemed, or was until now. */
    public void changed(String kind, List<Order> before, Function<Order, OrderState> after) {
        var groups = new LinkedHashMap<Group, List<Long>>();
        for (var order : before) {
            var state = after.apply(order);
            Stream.of(order.shopId(), order.redeemedShopId(), state.redeemedShopId())
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(shopId -> idsOf(groups, shopId, state).add(order.id()));
        }
        insert(kind, groups);
    }

    /** A failed claim is no order of its shop's. */
    void created(List<NewOrders.Group> orders) {
        var groups = new LinkedHashMap<Group, List<Long>>();
        for (var alike : orders) {
            if (alike.status() != Status.FAILED) {
                var useBy = alike.useByMillis() == null ? null : Instant.ofEpochMilli(alike.useByMillis());
                idsOf(groups, alike.shopId(), OrderState.unredeemed(alike.status(), useBy))
                        .addAll(alike.claims().stream().map(Claim::orderId).toList());
            }
        }
        insert("CREATE", groups);
    }

    private void insert(String kind, Map<Group, List<Long>> groups) {
        var rows = groups.entrySet().stream()
                .flatMap(group -> group.getValue().stream()
                        .gather(Gatherers.windowFixed(ORDERS_A_ROW))
                        .map(ids -> rowOf(group.getKey(), ids)))
                .toList();
        if (!rows.isEmpty()) {
            mapper.insert(kind, json.writeValueAsString(rows));
        }
    }

    private static List<Long> idsOf(Map<Group, List<Long>> groups, long shopId, OrderState state) {
        return groups.computeIfAbsent(new Group(shopId, state), _ -> new ArrayList<>());
    }

    private static Row rowOf(Group group, List<Long> orderIds) {
        var state = group.state();
        return new Row(
                group.shopId(),
                orderIds.size(),
                NumberLists.format(orderIds),
                state.status(),
                millisOf(state.useBy()),
                millisOf(state.redeemTime()),
                state.redeemedShopId(),
                state.redeemedBy(),
                state.redeemedByKey());
    }

    private static @Nullable Long millisOf(@Nullable Instant time) {
        return time == null ? null : time.toEpochMilli();
    }
}
