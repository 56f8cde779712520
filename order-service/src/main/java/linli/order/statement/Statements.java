package linli.order.statement;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.api.DateRange;
import linli.common.sql.SqlIdList;
import linli.order.orders.Order;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
public class Statements {
    public enum Kind {
        PAID,
        REFUNDED,
        REDEEMED
    }

    /** {@code amount} is in fen. */
    record Sum(long orders, long amount) {}

    /** A redemption that is reversed comes off the day on which it was made. */
    @Schema(name = "StatementDay")
    record Day(LocalDate date, Sum paid, Sum refunded, Sum redeemed) {}

    private record ShopDay(long shopId, LocalDate day) {}

    private static final Comparator<ShopDay> KEY_ORDER =
            Comparator.comparingLong(ShopDay::shopId).thenComparing(ShopDay::day);

    private final StatementMapper mapper;
    private final Clock clock;

    Statements(StatementMapper mapper, Clock clock) {
        this.mapper = mapper;
        this.clock = clock;
    }

    /** Adds payments or refunds to today's figures of the shops that sold the orders. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void count(Kind kind, List<Order> orders) {
        var today = LocalDate.now(clock);
        add(kind, orders, order -> new ShopDay(order.shopId(), today), 1);
    }

    /** Adds redeemed orders to the shop and day of their redemption, or takes them off if {@code sign} is -1. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void countRedemptions(List<Order> redeemed, int sign) {
        add(
                Kind.REDEEMED,
                redeemed,
                order -> new ShopDay(
                        Objects.requireNonNull(order.redeemedShopId()),
                        LocalDate.ofInstant(Objects.requireNonNull(order.redeemTime()), clock.getZone())),
                sign);
    }

    /** Locks today's redemptions without waiting. It leaves out a shop whose row is locked, or does not exist yet. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Set<Long> tryLockRedemptions(SqlIdList shopIds) {
        return Set.copyOf(mapper.tryLock(shopIds, LocalDate.now(clock), Kind.REDEEMED));
    }

    /** Every day of the range, in order. */
    List<Day> of(long shopId, DateRange range) {
        var rows = mapper.between(shopId, range.first(), range.last()).stream()
                .collect(Collectors.groupingBy(
                        StatementMapper.Row::day,
                        Collectors.toMap(StatementMapper.Row::kind, row -> new Sum(row.orders(), row.amount()))));
        var none = new Sum(0, 0);
        return range.days()
                .map(date -> {
                    var sums = rows.getOrDefault(date, Map.of());
                    return new Day(
                            date,
                            sums.getOrDefault(Kind.PAID, none),
                            sums.getOrDefault(Kind.REFUNDED, none),
                            sums.getOrDefault(Kind.REDEEMED, none));
                })
                .toList();
    }

    /** In one statement, which locks the rows in the order of their keys. */
    private void add(Kind kind, List<Order> orders, Function<Order, ShopDay> row, int sign) {
        var sums = orders.stream()
                .collect(Collectors.groupingBy(
                        row, () -> new TreeMap<>(KEY_ORDER), Collectors.summarizingLong(Order::payValue)));
        mapper.add(kind, SqlIdList.rows(sums.entrySet(), sum -> new long[] {
            sum.getKey().shopId(),
            sum.getKey().day().toEpochDay(),
            sign * sum.getValue().getCount(),
            sign * sum.getValue().getSum()
        }));
    }
}
