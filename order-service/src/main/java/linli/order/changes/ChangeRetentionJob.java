package linli.order.changes;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import linli.common.sql.SqlIdList;
import linli.order.changes.ChangeFeedMapper.Aged;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Deletes old changes, and notes in each feed how far it got, so that a cursor from before is refused. */
@Component
class ChangeRetentionJob {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private final ChangeFeedMapper mapper;
    private final ChangePositions positions;
    private final TransactionTemplate transactions;
    private final Clock clock;

    ChangeRetentionJob(
            ChangeFeedMapper mapper, ChangePositions positions, TransactionTemplate transactions, Clock clock) {
        this.mapper = mapper;
        this.positions = positions;
        this.transactions = transactions;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    void round() {
        var cutoff = clock.instant().minus(KEPT_FOR);
        List<Aged> old;
        do {
            old = mapper.oldest(ChangePositions.ROWS_AT_ONCE).stream()
                    .filter(row -> row.at().isBefore(cutoff))
                    .toList();
            old.stream().collect(Collectors.groupingBy(Aged::shopId)).forEach(this::delete);
        } while (old.size() == ChangePositions.ROWS_AT_ONCE);
    }

    /** Changes that nobody has read are numbered first, or their loss would leave no trace. */
    private void delete(long shopId, List<Aged> rows) {
        var ids = SqlIdList.of(rows, Aged::id);
        transactions.executeWithoutResult(_ -> {
            positions.lockAndNumber(shopId);
            mapper.setLastDeleted(shopId, mapper.lastPositionOf(ids));
            mapper.delete(ids);
        });
    }
}
