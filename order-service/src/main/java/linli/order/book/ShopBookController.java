package linli.order.book;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.DateRange;
import linli.common.api.Reply;
import linli.common.shop.ShopClient;
import linli.common.sql.Numbers;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** A shop's orders. They are found through its vouchers, so that a sale's inserts pay for no index by shop. */
@RestController
class ShopBookController {
    /** {@code before} is the last id of the page before, so that new orders never shift a long export. */
    record Filter(
            @Nullable Long voucherId,
            @Nullable Status status,
            @Nullable String from,
            @Nullable String to,
            @Nullable Long before,
            @Min(1) @Max(1000) @Nullable Integer size) {}

    private final OrderMapper mapper;
    private final StockroomClient vouchers;
    private final ShopClient shops;
    private final Clock clock;

    ShopBookController(OrderMapper mapper, StockroomClient vouchers, ShopClient shops, Clock clock) {
        this.mapper = mapper;
        this.vouchers = vouchers;
        this.shops = shops;
        this.clock = clock;
    }

    @GetMapping("/voucher-order/of/shop/{shopId}")
    Reply<List<Order>> list(Caller caller, @PathVariable long shopId, @Valid Filter filter) {
        shops.checkManager(caller, shopId);
        var range = DateRange.parse(filter.from(), filter.to(), clock);
        var voucherIds = vouchers.voucherIdsOf(shopId).stream()
                .filter(id -> filter.voucherId() == null || id.equals(filter.voucherId()))
                .toList();
        if (voucherIds.isEmpty()) {
            return Reply.of(List.of());
        }
        var ids = mapper.newestOf(
                Numbers.rows(voucherIds, id -> new long[] {id}),
                filter.status(),
                startOf(range.first()),
                startOf(range.last().plusDays(1)),
                Objects.requireNonNullElse(filter.before(), Long.MAX_VALUE),
                Objects.requireNonNullElse(filter.size(), 10));
        return Reply.of(mapper.find(Numbers.of(ids)).stream()
                .sorted(Comparator.comparingLong(Order::id).reversed())
                .map(order -> order.seenBy(caller))
                .toList());
    }

    private Instant startOf(LocalDate day) {
        return day.atStartOfDay(clock.getZone()).toInstant();
    }
}
