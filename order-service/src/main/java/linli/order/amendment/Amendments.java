package linli.order.amendment;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import linli.common.sale.UnpaidOrdersWithdrawn;
import linli.common.sale.UseByExtended;
import linli.common.sql.SqlIdList;
import linli.order.orders.Order;
import linli.order.orders.OrderChanges;
import linli.order.recheck.Rechecks;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** An amendment names the versions of the terms that it is for, so it may come twice, late, or before their orders. */
@Service
public class Amendments {
    private final AmendmentMapper mapper;
    private final Rechecks rechecks;
    private final OrderChanges changes;

    Amendments(AmendmentMapper mapper, Rechecks rechecks, OrderChanges changes) {
        this.mapper = mapper;
        this.rechecks = rechecks;
        this.changes = changes;
    }

    /** Gives the locked orders the later dates that they are owed, and says whether any was. An ended order is owed none. */
    @Transactional(propagation = Propagation.MANDATORY)
    public boolean applyExtensions(List<Order> orders) {
        var owed = mapper.extensionsOf(SqlIdList.of(orders, Order::id));
        var byId = orders.stream().collect(Collectors.toMap(Order::id, order -> order));
        owed.stream()
                .collect(Collectors.groupingBy(
                        extension -> Optional.ofNullable(extension.useBy()),
                        Collectors.mapping(extension -> byId.get(extension.orderId()), Collectors.toList())))
                .forEach((useBy, extended) -> {
                    mapper.setUseBy(SqlIdList.of(extended, Order::id), useBy.orElse(null));
                    changes.extended(extended, useBy.orElse(null));
                });
        return !owed.isEmpty();
    }

    /** From the commit on, no order is refunded for its old date. */
    @Transactional
    void extend(UseByExtended extension) {
        mapper.markExtended(extension);
        mapper.addExtension(extension);
        rechecks.request(List.of(extension.voucherId()));
    }

    /** From the commit on, none of the orders can be paid. */
    @Transactional
    void withdraw(UnpaidOrdersWithdrawn withdrawal) {
        mapper.markWithdrawn(withdrawal);
        rechecks.request(List.of(withdrawal.voucherId()));
    }
}
