package linli.order.deadline;

import java.util.List;
import linli.common.cluster.FaultIsolation;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import linli.order.closure.Closures;
import linli.order.pool.ConnectionPool;
import linli.order.recheck.Recheck;
import linli.order.recheck.Rechecks;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Goes through the orders of vouchers that a closure or an amendment affects, and takes the steps that are due. */
@Component
class RecheckJob {
    private final ThrottledLog log = new ThrottledLog(RecheckJob.class);
    private final Closures closures;
    private final Rechecks rechecks;
    private final DueSteps steps;
    private final DueMapper mapper;

    RecheckJob(Closures closures, Rechecks rechecks, DueSteps steps, DueMapper mapper) {
        this.closures = closures;
        this.rechecks = rechecks;
        this.steps = steps;
        this.mapper = mapper;
    }

    @Scheduled(fixedDelay = 250)
    void startClosures() {
        ConnectionPool.JOBS.run(closures::requestRechecks);
    }

    @Scheduled(fixedDelay = 250)
    void round() {
        ConnectionPool.JOBS.run(() -> {
            for (var next = rechecks.reserveNext(); next.isPresent(); next = rechecks.reserveNext()) {
                advance(next.get());
            }
        });
    }

    /** A recheck that fails, as when its voucher's rows stay locked, stays reserved while the others go on. */
    private void advance(Recheck recheck) {
        try {
            rechecks.advance(recheck, DueSteps.ORDERS_A_TRANSACTION, this::takeSteps);
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                log.warn("The orders of voucher {} will be tried again: {}", recheck.voucherId(), Outages.causeOf(e));
            } else {
                log.error("The orders of voucher " + recheck.voucherId() + " will be tried again", e);
            }
        }
    }

    /** A damaged order is left to the {@link DeadlineJob}, which reports it and goes on trying. */
    private void takeSteps(List<Long> orderIds) {
        FaultIsolation.inBatches(orderIds, steps::take, (orderId, _) -> mapper.makeDue(orderId));
    }
}
