package linli.order.deadline;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import linli.order.orders.Orders;
import linli.order.pool.ConnectionPool;
import org.springframework.dao.PessimisticLockingFailureException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Closes orders that were not paid in time, and refunds those that were not used in time. An order is also due when its
 * {@code retry_at} has come. That is set on one that has failed here, and on one that a recheck may have missed.
 */
@Component
class DeadlineJob {
    /** After this many of one voucher's orders have failed alone, the fault is taken to be the voucher's. */
    private static final int FAILURES_OF_A_VOUCHER = 3;

    private final ThrottledLog log = new ThrottledLog(DeadlineJob.class);
    private final Counter postponed = Metrics.counter("linli.deadlines.postponed");
    private final Orders orders;
    private final DueSteps steps;

    DeadlineJob(Orders orders, DueSteps steps) {
        this.orders = orders;
        this.steps = steps;
    }

    @Scheduled(fixedDelay = 250)
    void round() {
        ConnectionPool.JOBS.run(() -> {
            var locked = new HashSet<Long>();
            List<Orders.Due> due;
            do {
                due = orders.due(DueSteps.ORDERS_A_TRANSACTION, locked);
                actOnAll(due, locked);
            } while (due.size() == DueSteps.ORDERS_A_TRANSACTION);
        });
    }

    /** A voucher whose rows somebody else holds is added to {@code locked}, and left to the next round. */
    private void actOnAll(List<Orders.Due> due, Set<Long> locked) {
        var byVoucher = due.stream().collect(Collectors.groupingBy(Orders.Due::voucherId));
        if (byVoucher.size() > 1 && tryToAct(due).isEmpty()) {
            return;
        }
        byVoucher.forEach((voucherId, ofVoucher) -> tryToAct(ofVoucher).ifPresent(failure -> {
            if (failure instanceof PessimisticLockingFailureException) {
                log.warn("The deadlines of voucher {} wait for a lock: {}", voucherId, Outages.causeOf(failure));
                locked.add(voucherId);
            } else {
                actOnEach(ofVoucher);
            }
        }));
    }

    /** An order that fails is postponed, or it would stay at the head of every round. */
    private void actOnEach(List<Orders.Due> ofVoucher) {
        var failed = new ArrayList<Orders.Due>();
        for (var order : ofVoucher) {
            if (failed.size() >= FAILURES_OF_A_VOUCHER) {
                failed.add(order);
            } else {
                tryToAct(List.of(order)).ifPresent(failure -> {
                    log.error("The deadline of order " + order.id() + " was not met, and will be tried again", failure);
                    failed.add(order);
                });
            }
        }
        orders.postpone(failed);
        postponed.increment(failed.size());
    }

    /** An outage is thrown, unless it is only a wait for a lock. */
    private Optional<RuntimeException> tryToAct(List<Orders.Due> due) {
        try {
            steps.take(due.stream().map(Orders.Due::id).toList());
            return Optional.empty();
        } catch (RuntimeException e) {
            if (Outages.isOutage(e) && !(e instanceof PessimisticLockingFailureException)) {
                throw e;
            }
            return Optional.of(e);
        }
    }
}
