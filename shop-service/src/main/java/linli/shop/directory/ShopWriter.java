package linli.shop.directory;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.shop.ShopSales;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes every write to a shop. Writers queue for the revision's lock, which a bundle takes once. */
@Component
class ShopWriter {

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
        List<Long> ids;
        try {
            ids = transactions.execute(_ -> store(rows));
        } catch (DataIntegrityViolationException typeJustDeleted) {
            // Nothing was written. Asked again, the one request at fault is refused before it gets here.
            throw new Refusal(Code.UNAVAILABLE);
        }
        events.publishEvent(new ShopsWritten(requireNonNull(rows.getLast().revision)));
        return ids;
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
