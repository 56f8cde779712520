package linli.shop.directory;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.GroupCommit;
import linli.common.idempotency.Idempotency;
import linli.common.picture.PictureHolds;
import linli.shop.ShopCode;
import linli.shop.type.ShopTypes;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Inserts and edits shops. Every write needs the lock on the revision, so those that arrive together share a transaction. */
@Component
class ShopWriter {
    /** Every instance indexes every shop in its heap, so one merchant must not be able to add them without end. */
    private static final int MOST_A_MERCHANT = 1000;

    private final GroupCommit<ShopRow, Optional<Long>> batches = new GroupCommit<>(Shops.BATCH_LIMITS, this::write);
    private final ShopMapper mapper;
    private final Revisions revisions;
    private final ShopTypes types;
    private final PictureHolds pictures;
    private final Idempotency idempotency;
    private final TransactionTemplate transactions;
    private final ApplicationEventPublisher events;

    ShopWriter(
            ShopMapper mapper,
            Revisions revisions,
            ShopTypes types,
            PictureHolds pictures,
            Idempotency idempotency,
            TransactionTemplate transactions,
            ApplicationEventPublisher events) {
        this.mapper = mapper;
        this.revisions = revisions;
        this.types = types;
        this.pictures = pictures;
        this.idempotency = idempotency;
        this.transactions = transactions;
        this.events = events;
    }

    /** Inserts a row without an id, and edits one that has an id. Returns the id. */
    long save(ShopRow row) {
        if (row.typeId != null) {
            types.checkExists(row.typeId);
        }
        return pictures.save("images", row.images, () -> {
            try {
                return row.id == null && idempotency.hasKey() ? saveAlone(row) : idOf(batches.call(row));
            } catch (DataIntegrityViolationException _) {
                // The type of some row in the batch has just been deleted. Nothing was written.
                return saveAlone(row);
            }
        });
    }

    private long saveAlone(ShopRow row) {
        try {
            return idempotency.once(() -> idOf(write(List.of(row)).getFirst()));
        } catch (DataIntegrityViolationException typeJustDeleted) {
            // When the client asks again, the check of the type refuses it by name.
            throw new Refusal(Code.UNAVAILABLE);
        }
    }

    private static long idOf(Optional<Long> written) {
        return written.orElseThrow(() -> new Refusal(ShopCode.TOO_MANY_SHOPS));
    }

    /** Returns each row's id, or none for a new shop whose merchant has too many. */
    private List<Optional<Long>> write(List<ShopRow> rows) {
        transactions.executeWithoutResult(_ -> store(rows));
        return rows.stream().map(row -> Optional.ofNullable(row.id)).toList();
    }

    private void store(List<ShopRow> requested) {
        long revision = revisions.lock();
        var rows = withinLimit(requested);
        for (var row : rows) {
            row.revision = ++revision;
        }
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
            events.publishEvent(new ShopsAcquiredEvent(
                    created.stream().map(row -> requireNonNull(row.ownerId)).toList()));
        }
        revisions.advance(
                revision, rows.stream().map(row -> requireNonNull(row.id)).toList());
    }

    /** Under the revision's lock, which makes the count exact. */
    private List<ShopRow> withinLimit(List<ShopRow> rows) {
        var owned = new HashMap<Long, Integer>();
        var allowed = new ArrayList<ShopRow>();
        for (var row : rows) {
            if (row.id == null && !row.ownerIsAdmin) {
                long owner = requireNonNull(row.ownerId);
                int count = owned.computeIfAbsent(owner, _ -> mapper.countOwnedBy(owner, MOST_A_MERCHANT));
                if (count >= MOST_A_MERCHANT) {
                    continue;
                }
                owned.put(owner, count + 1);
            }
            allowed.add(row);
        }
        return allowed;
    }
}
