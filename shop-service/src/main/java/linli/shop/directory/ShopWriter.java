package linli.shop.directory;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.Nudge;
import linli.common.cluster.LogThrottle;
import linli.common.shop.ShopSales;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes every write to a shop. Writers queue for the revision's lock, which a bundle takes once. */
@Component
class ShopWriter {
    private static final Logger log = LoggerFactory.getLogger(ShopWriter.class);

    /** After an announcement, so that a stream of writes shares a few. A lone one is announced at once. */
    private static final Duration REST = Duration.ofMillis(100);

    private final Nudge announcements = new Nudge(this::announce, REST);
    private final LogThrottle throttle = new LogThrottle();
    private final ShopMapper mapper;
    private final Shops shops;
    private final TransactionTemplate transactions;
    private final ApplicationEventPublisher events;

    ShopWriter(ShopMapper mapper, Shops shops, TransactionTemplate transactions, ApplicationEventPublisher events) {
        this.mapper = mapper;
        this.shops = shops;
        this.transactions = transactions;
        this.events = events;
    }

    /** It takes no revision, since no index knows of sales. Rows are locked in order of id, as everywhere here. */
    void applySales(List<ShopSales> reports) {
        transactions.executeWithoutResult(_ -> shops.invalidate(reports.stream()
                .sorted(Comparator.comparingLong(ShopSales::shopId))
                .filter(mapper::applySales)
                .map(ShopSales::shopId)
                .distinct()
                .toList()));
    }

    /** In one transaction, inserts the rows without an id and edits the others. Returns their ids. */
    List<Long> write(List<ShopRow> rows) {
        boolean moves = rows.stream().anyMatch(ShopRow::moves);
        List<Long> ids;
        try {
            ids = transactions.execute(_ -> store(rows));
        } catch (DataIntegrityViolationException typeJustDeleted) {
            // Nothing was written. Asked again, the one request at fault is refused before it gets here.
            throw new Refusal(Code.UNAVAILABLE);
        }
        // Writers' own reads catch up with the indexes. Only a move is owed to everybody at once.
        if (moves) {
            announce();
        } else {
            announcements.give();
        }
        return ids;
    }

    private void announce() {
        try {
            events.publishEvent(new ShopsWritten());
        } catch (RuntimeException e) {
            if (throttle.admits()) {
                log.warn("An index will show a write late: {}", e.toString());
            }
        }
    }

    private List<Long> store(List<ShopRow> rows) {
        long revision = mapper.lockRevision();
        for (var row : rows) {
            row.revision = ++revision;
        }
        mapper.setRevision(revision);
        // One statement changes a shop only once, so a second edit of the same shop starts another.
        var edits = new TreeMap<Long, ShopRow>();
        for (var row : rows) {
            if (row.id != null && edits.putIfAbsent(row.id, row) != null) {
                mapper.editAll(List.copyOf(edits.values()));
                edits.clear();
                edits.put(row.id, row);
            }
        }
        if (!edits.isEmpty()) {
            mapper.editAll(List.copyOf(edits.values()));
        }
        var created = rows.stream().filter(row -> row.id == null).toList();
        if (!created.isEmpty()) {
            mapper.insertAll(created);
        }
        var ids = rows.stream().map(row -> requireNonNull(row.id)).toList();
        shops.invalidate(ids);
        return ids;
    }
}
