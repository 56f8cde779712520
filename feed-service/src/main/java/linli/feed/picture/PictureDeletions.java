package linli.feed.picture;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.batch.Batching;
import linli.feed.FeedCode;
import linli.feed.picture.PictureMapper.Row;
import linli.feed.picture.PictureMapper.State;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** A deletion is recorded before the bytes go, so the sweep finishes one that a crash or the store has cut short. */
@Component
class PictureDeletions {

    private static final int ROWS_A_ROUND = 200;

    private final Function<PictureName, Optional<Row>> lookUps = Batching.of(this::findAll);
    private final Function<Row, Boolean> unusedChecks = Batching.of(this::areUnused);
    private final Consumer<PictureName> erasures = Batching.ofTasks(this::finish);
    private final PictureMapper rows;
    private final PictureUses uses;
    private final Pictures pictures;
    private final Duration grace;

    PictureDeletions(PictureMapper rows, PictureUses uses, Pictures pictures, PictureSettings settings) {
        this.rows = rows;
        this.uses = uses;
        this.pictures = pictures;
        this.grace = settings.grace();
    }

    /** An uploader may delete a picture that nothing shows. An admin may delete anybody else's, even if it is shown, unless it is private. */
    void delete(Caller caller, PictureName name) {
        var row = lookUps.apply(name).orElse(null);
        if (row != null && (row.uploader() == caller.id() || (row.isPrivate() && caller.is(Role.ADMIN)))) {
            if (row.state() != State.DELETING && !(unusedChecks.apply(row) && begin(row))) {
                throw new Refusal(FeedCode.IMAGE_IN_USE);
            }
        } else if (caller.is(Role.ADMIN)) {
            rows.forceDeletion(name);
        } else {
            throw new Refusal(row == null ? FeedCode.IMAGE_NOT_FOUND : Code.FORBIDDEN);
        }
        erasures.accept(name);
    }

    /**
     * Checks each picture once in a grace period, and deletes one that two checks in a row find unused with no save
     * between them. Its upload counts as the first check. Any number of instances may sweep at once.
     */
    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    void sweep() {
        List<Row> due;
        do {
            due = rows.due(ROWS_A_ROUND);
            finish(namesOf(inState(due, State.DELETING)));
            var forgotten = namesOf(inState(due, State.DELETED));
            if (!forgotten.isEmpty()) {
                rows.forget(forgotten);
            }
            check(inState(due, State.KEPT, State.UNUSED));
        } while (due.size() == ROWS_A_ROUND);
    }

    private void check(List<Row> due) {
        var unused = uses.unusedAmong(due);
        var used = namesOf(due.stream().filter(row -> !unused.contains(row)).toList());
        if (!used.isEmpty()) {
            rows.markKept(used, grace);
        }
        inState(unused, State.KEPT).forEach(row -> rows.markUnused(row, grace));
        finish(namesOf(inState(unused, State.UNUSED).stream()
                .filter(rows::beginDeletion)
                .toList()));
    }

    private List<Optional<Row>> findAll(List<PictureName> names) {
        var found = rows.named(names).stream()
                .filter(row -> row.state() != State.DELETED)
                .collect(Collectors.toMap(Row::name, row -> row));
        return names.stream().map(name -> Optional.ofNullable(found.get(name))).toList();
    }

    private List<Boolean> areUnused(List<Row> batch) {
        return batch.stream().map(uses.unusedAmong(batch)::contains).toList();
    }

    private void finish(List<PictureName> names) {
        if (!names.isEmpty()) {
            pictures.erase(names);
            rows.endDeletion(names);
        }
    }

    /** False if a save has named the picture meanwhile. Losing the race against another deletion counts as success. */
    private boolean begin(Row row) {
        return rows.beginDeletion(row)
                || inState(rows.named(List.of(row.name())), State.KEPT, State.UNUSED)
                        .isEmpty();
    }

    private static List<Row> inState(List<Row> rows, State... states) {
        return rows.stream()
                .filter(row -> List.of(states).contains(row.state()))
                .toList();
    }

    private static List<PictureName> namesOf(List<Row> rows) {
        return rows.stream().map(Row::name).toList();
    }
}
