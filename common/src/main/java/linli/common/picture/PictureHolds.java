package linli.common.picture;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import org.jspecify.annotations.Nullable;

/** Holds uploaded pictures while a save that shows them is under way. A save that names none asks nobody. */
public final class PictureHolds {

    private final ThrottledLog log = new ThrottledLog(PictureHolds.class);
    private final PictureHoldApi feed;

    public PictureHolds(PictureHoldApi feed) {
        this.feed = feed;
    }

    public static InvalidField deleted(String field) {
        return new InvalidField(
                field,
                "有图片已被删除或不公开，请重新上传",
                "cannot use a picture that has been deleted or is private; upload it again");
    }

    /** Runs a save, which must open and commit its own transaction, under a hold on the pictures in one field. */
    public <T> T save(String field, @Nullable String addresses, Supplier<T> save) {
        try (var hold = newHold()) {
            hold.take(Collections.singletonList(addresses));
            hold.check(field, addresses);
            return hold.save(save);
        }
    }

    /** Runs a save that shows one upload to its uploader and admins alone. The picture stays private if the save fails. */
    public <T> T savePrivate(String field, long uploaderId, String address, Supplier<T> save) {
        try (var hold = newHold()) {
            hold.takePrivately(field, new PictureHoldApi.Upload(uploaderId, address));
            return hold.save(save);
        }
    }

    /** {@link #save} in steps, for a batch of saves, which are refused one by one. */
    public Hold newHold() {
        return new Hold();
    }

    public final class Hold implements AutoCloseable {

        private final UUID id = UUID.randomUUID();
        private List<String> deleted = List.of();
        private boolean taken;
        private boolean mayStillCommit;

        private Hold() {}

        /** Call it once, outside any transaction. If it fails, {@link #check} refuses the saves that needed it. */
        public void take(Collection<? extends @Nullable String> addresses) {
            var files = addresses.stream()
                    .flatMap(some -> PictureFiles.in(some).stream())
                    .distinct()
                    .toList();
            if (files.isEmpty()) {
                return;
            }
            try {
                deleted = feed.hold(id, files);
                taken = true;
            } catch (RuntimeException e) {
                log.warn("Saves with uploaded pictures are refused, since those cannot be held: {}", e.toString());
            }
        }

        private void takePrivately(String field, PictureHoldApi.Upload upload) {
            PictureHoldApi.PrivateHold outcome;
            try {
                outcome = feed.holdPrivately(id, upload);
            } catch (RuntimeException e) {
                log.warn("A save is refused, since its picture cannot be made private: {}", e.toString());
                throw new Refusal(Code.UNAVAILABLE);
            }
            taken = switch (outcome) {
                case HELD -> true;
                case NOT_OWN_UPLOAD ->
                    throw new InvalidField(field, "应为本人上传的图片", "must be a picture that you have uploaded");
                case SHOWN_IN_PUBLIC ->
                    throw new InvalidField(field, "这张图片正在公开展示，请重新上传一份", "is shown in public; upload it again");
            };
        }

        /** Whether a save that names these pictures may go ahead. */
        public boolean covers(@Nullable String addresses) {
            var files = PictureFiles.in(addresses);
            return files.isEmpty() || (taken && Collections.disjoint(files, deleted));
        }

        /** Refuses a save that the hold does not cover. */
        public void check(String field, @Nullable String addresses) {
            if (!covers(addresses)) {
                throw taken ? deleted(field) : new Refusal(Code.UNAVAILABLE);
            }
        }

        public <T> T save(Supplier<T> save) {
            try {
                return save.get();
            } catch (RuntimeException e) {
                mayStillCommit = Outages.isOutage(e);
                throw e;
            }
        }

        /** A hold that is not released runs out by itself. */
        @Override
        public void close() {
            if (taken && !mayStillCommit) {
                try {
                    feed.release(id);
                } catch (RuntimeException e) {
                    log.warn("A hold on pictures is left to run out: {}", e.toString());
                }
            }
        }
    }
}
