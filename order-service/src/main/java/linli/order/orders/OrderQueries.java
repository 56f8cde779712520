package linli.order.orders;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.api.Caller;
import linli.common.api.Page;
import linli.common.batch.Batching;
import linli.common.sql.SqlIdList;
import linli.order.client.ShopAccess;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Reads orders for a caller, to whom somebody else's order is not found. Reads that arrive together share one query on
 * the shared connection pool, so call these methods outside any transaction.
 */
@Service
public class OrderQueries {
    private static final int BATCHED_PAGE = 10;

    private final OrderMapper mapper;
    private final ShopAccess shops;
    private final Function<Long, Optional<Order>> byId;
    private final Function<String, Optional<Order>> byCode;
    private final Function<Long, List<Order>> newestByBuyer;

    OrderQueries(OrderMapper mapper, ShopAccess shops) {
        this.mapper = mapper;
        this.shops = shops;
        this.byId = Batching.byId(
                ids -> mapper.find(SqlIdList.of(ids)).stream().collect(Collectors.toMap(Order::id, Optional::of)),
                Optional.empty());
        this.byCode = Batching.of(this::withCodes);
        this.newestByBuyer = Batching.byId(this::newestOfBuyers, List.of());
    }

    public Order ofBuyer(Caller caller, long id) {
        return find(id).filter(order -> order.userId() == caller.id()).orElseThrow(Orders::notFound);
    }

    public Order ofBuyerOrManager(Caller caller, long id) {
        return find(id).filter(order -> order.userId() == caller.id() || shops.isManager(caller, order.shopId()))
                .orElseThrow(Orders::notFound);
    }

    /** Its buyer, and the managers and keys of the shops that sold it and redeemed it, may read an order. */
    public Order readableBy(Caller caller, long id) {
        return find(id).filter(order -> order.userId() == caller.id()
                        || shops.isManagerOrKey(caller, order.shopId())
                        || (order.redeemedShopId() != null && shops.isManagerOrKey(caller, order.redeemedShopId())))
                .orElseThrow(Orders::notFound);
    }

    /** It does not check who may see the order. */
    public Optional<Order> withCode(String redeemCode) {
        return byCode.apply(redeemCode);
    }

    /** It does not check who may see the order. */
    public Optional<Order> find(long id) {
        return byId.apply(id);
    }

    /** Only a first page of the usual size joins a batch, so that a larger or deeper page slows nobody else. */
    List<Order> pageOfBuyer(long buyer, @Nullable Status status, Page page) {
        int offset = page.shallowOffset();
        if (status == null && offset == 0 && page.before() == null && page.limit() <= BATCHED_PAGE) {
            return newestByBuyer.apply(buyer).stream().limit(page.limit()).toList();
        }
        var statuses = Status.matching(status, Status.STORED);
        return statuses.isEmpty()
                ? List.of()
                : mapper.ofBuyer(buyer, statuses, page.below(), offset, page.limit(), offset + page.limit());
    }

    List<Order> pageOfVoucher(long voucherId, Page page) {
        int offset = page.shallowOffset();
        var after = page.above() == 0
                ? OrderSortKey.START
                : OrderSortKey.ofCursor("after", find(page.above()).filter(it -> it.voucherId() == voucherId));
        return mapper.ofVoucher(
                voucherId, Status.SHOWN_TO_MERCHANTS, after, offset, page.limit(), offset + page.limit());
    }

    private List<Optional<Order>> withCodes(List<String> codes) {
        var found = mapper.withCodes(codes).stream()
                .collect(Collectors.toMap(order -> Objects.requireNonNull(order.redeemCode()), order -> order));
        return codes.stream().map(code -> Optional.ofNullable(found.get(code))).toList();
    }

    private Map<Long, List<Order>> newestOfBuyers(Set<Long> buyers) {
        return mapper.firstPages(SqlIdList.rows(buyers, id -> new long[] {id}), Status.STORED, BATCHED_PAGE).stream()
                .sorted(Comparator.comparingLong(Order::id).reversed())
                .collect(Collectors.groupingBy(Order::userId));
    }
}
