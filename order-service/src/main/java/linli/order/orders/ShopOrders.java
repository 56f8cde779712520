package linli.order.orders;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Gatherers;
import linli.common.sql.SqlIdList;
import linli.order.terms.StoredTerms;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Finds a shop's orders through its vouchers, so that a sale's inserts pay for no index by shop. A page costs one
 * look-up for each status of each voucher that was ordered in its date range, and then reads only rows that can be on it.
 * The orders of other shops that it has redeemed are merged in.
 */
@Service
class ShopOrders {
    private static final int GROUPS_A_QUERY = 12;

    private final OrderMapper mapper;
    private final StoredTerms terms;
    private final BranchRedemptionMapper branches;

    ShopOrders(OrderMapper mapper, StoredTerms terms, BranchRedemptionMapper branches) {
        this.mapper = mapper;
        this.terms = terms;
        this.branches = branches;
    }

    /** In one snapshot, or an order that changes its status meanwhile could be missed. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    List<Order> newest(
            long shopId,
            @Nullable Long voucherId,
            List<Status> statuses,
            Instant from,
            OrderSortKey before,
            int limit) {
        var page = new TreeSet<OrderSortKey>();
        if (statuses.contains(Status.REDEEMED)) {
            page.addAll(branches.newest(shopId, voucherId, from, before, limit));
        }
        var voucherIds = terms.vouchersOrdered(shopId, from, before.time()).stream()
                .filter(id -> voucherId == null || id.equals(voucherId))
                .toList();
        if (!voucherIds.isEmpty()) {
            addSold(page, voucherIds, statuses, from, before, limit);
        }
        return mapper.findWithoutRules(SqlIdList.of(page, OrderSortKey::id));
    }

    private void addSold(
            NavigableSet<OrderSortKey> page,
            List<Long> voucherIds,
            List<Status> statuses,
            Instant from,
            OrderSortKey before,
            int limit) {
        var rows = SqlIdList.rows(voucherIds, id -> new long[] {id});
        var latestFirst = statuses.stream()
                .flatMap(status -> mapper.groups(rows, status).stream())
                .sorted(Comparator.comparing(OrderMapper.Group::latest).reversed())
                .gather(Gatherers.windowFixed(GROUPS_A_QUERY))
                .toList();
        for (var groups : latestFirst) {
            var oldestWanted = page.size() < limit ? from : page.first().time();
            if (groups.getFirst().latest().isBefore(oldestWanted)) {
                break;
            }
            page.addAll(mapper.newestOfEach(groups, oldestWanted, before, limit));
            while (page.size() > limit) {
                page.pollFirst();
            }
        }
    }
}
