package linli.feed.image;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.cluster.ThrottledLog;
import linli.feed.picture.Picture;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;

/** A picture's row is written before its bytes and removed after them, so no crash leaves a file without an owner. */
@Component
class Images {

    /** An upload waits on disk, and only this many are in memory at once. */
    private static final int AT_ONCE = 6;

    private static final Duration PATIENCE = Duration.ofSeconds(10);

    record Deletion(Caller caller, ImageName name) {}

    private final Semaphore room = new Semaphore(AT_ONCE, true);
    private final ThrottledLog log = new ThrottledLog(Images.class);
    private final ImageStore store;
    private final ImageMapper rows;
    private final ImageSettings settings;

    Images(ImageStore store, ImageMapper rows, ImageSettings settings) {
        this.store = store;
        this.rows = rows;
        this.settings = settings;
    }

    ImageName add(Caller uploader, Resource upload) throws IOException, InterruptedException {
        if (!uploader.is(Role.ADMIN) && rows.countOfLastDay(uploader.id()) >= settings.perUserPerDay()) {
            throw new Refusal(Code.TOO_MANY_IMAGES);
        }
        if (!room.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new Refusal(Code.UNAVAILABLE);
        }
        try {
            return keep(Picture.fitToPublish(upload.getContentAsByteArray()), uploader);
        } finally {
            room.release();
        }
    }

    Resource read(ImageName name) {
        try {
            return store.find(name).orElseThrow(() -> new Refusal(Code.IMAGE_NOT_FOUND));
        } catch (IOException e) {
            throw unavailable(e);
        }
    }

    /** A file that was copied in has no row, and only an admin can delete it. */
    Function<Deletion, ImageName> checkOf(List<Deletion> deletions) {
        var uploaders = rows.named(deletions.stream().map(Deletion::name).toList()).stream()
                .collect(Collectors.toMap(ImageMapper.Row::name, ImageMapper.Row::uploader));
        return deletion -> {
            Long uploader = uploaders.get(deletion.name().path());
            if (uploader != null) {
                deletion.caller().mustBeOneOf(uploader);
            } else if (!deletion.caller().is(Role.ADMIN)) {
                throw new Refusal(Code.IMAGE_NOT_FOUND);
            }
            return deletion.name();
        };
    }

    List<ImageName> delete(List<ImageName> names) {
        try {
            store.delete(names);
        } catch (IOException e) {
            throw unavailable(e);
        }
        rows.remove(names);
        return names;
    }

    private ImageName keep(Picture picture, Caller uploader) {
        var name = ImageName.random(picture.extension());
        rows.add(name.path(), uploader.id());
        try {
            store.put(name, picture.content());
        } catch (IOException e) {
            rows.remove(List.of(name));
            throw unavailable(e);
        }
        return name;
    }

    private Refusal unavailable(IOException failure) {
        log.warn("The picture store failed: {}", failure.toString());
        return new Refusal(Code.UNAVAILABLE);
    }
}
