package linli.order.orders;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import linli.common.sql.SqlIdList;
import org.springframework.stereotype.Service;

/** Keeps track of the orders that are redeemed at another shop than their own, so that they are in that shop's list. */
@Service
public class BranchRedemptions {
    private final BranchRedemptionMapper mapper;

    BranchRedemptions(BranchRedemptionMapper mapper) {
        this.mapper = mapper;
    }

    public void add(List<Order> redeemed) {
        ifAnyAtBranches(redeemed, mapper::add);
    }

    public void remove(List<Order> redeemed) {
        ifAnyAtBranches(redeemed, mapper::remove);
    }

    private static void ifAnyAtBranches(List<Order> redeemed, Consumer<SqlIdList> write) {
        var atBranches = redeemed.stream()
                .filter(order -> Objects.requireNonNull(order.redeemedShopId()) != order.shopId())
                .toList();
        if (!atBranches.isEmpty()) {
            write.accept(SqlIdList.of(atBranches, Order::id));
        }
    }
}
