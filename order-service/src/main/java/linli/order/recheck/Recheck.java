package linli.order.recheck;

import java.time.Instant;
import linli.order.orders.Status;
import org.jspecify.annotations.Nullable;

/**
 * A pass through a voucher's unpaid orders and then its paid ones, each from the oldest. In that sequence it cannot miss
 * an order that is paid meanwhile.
 *
 * @param requestedAt tells this pass from a later one that has replaced it
 * @param afterTime with {@code afterId}, the last order seen in {@code status}; null before the first
 */
public record Recheck(
        long voucherId,
        Instant requestedAt,
        Status status,
        @Nullable Instant afterTime,
        long afterId) {}
