package linli.feed.picture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.KeyedLock;
import linli.common.cluster.ThrottledLog;
import linli.feed.picture.format.PictureFile;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;

/** A picture's row is written before its bytes, so no crash leaves a file without an owner. */
@Component
class Pictures {

    private static final int UPLOADS_IN_MEMORY = 6;
    private static final Duration LONGEST_WAIT_FOR_MEMORY = Duration.ofSeconds(10);

    /** The wait is long enough for a post's nine photos to be turned one after the other. */
    private final KeyedLock<Long> uploaders = new KeyedLock<>(Duration.ofSeconds(20));

    private final Semaphore memory = new Semaphore(UPLOADS_IN_MEMORY, true);
    private final ThrottledLog log = new ThrottledLog(Pictures.class);
    private final PictureStore store;
    private final PictureMapper rows;
    private final UploadQuota quota;

    Pictures(PictureStore store, PictureMapper rows, UploadQuota quota) {
        this.store = store;
        this.rows = rows;
        this.quota = quota;
    }

    /** An upload waits on disk. Only a few are in memory at once, and only one of each user. */
    PictureName add(Caller uploader, Resource upload) {
        return uploaders.call(uploader.id(), () -> {
            try {
                if (!memory.tryAcquire(LONGEST_WAIT_FOR_MEMORY.toMillis(), TimeUnit.MILLISECONDS)) {
                    throw new Refusal(Code.UNAVAILABLE);
                }
                try {
                    // This check only spares the decoding. The one that counts is under the uploader's row lock.
                    quota.check(uploader);
                    return save(PictureFile.sanitize(upload.getContentAsByteArray()), uploader);
                } finally {
                    memory.release();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                throw new Refusal(Code.UNAVAILABLE);
            }
        });
    }

    Optional<Resource> findPublic(PictureName name) {
        try {
            return store.find(name);
        } catch (IOException e) {
            throw unavailable(e);
        }
    }

    Optional<Resource> findPrivate(PictureName name) {
        try {
            return store.findPrivate(name);
        } catch (IOException e) {
            throw unavailable(e);
        }
    }

    void moveToPrivate(PictureName name) {
        try {
            store.moveToPrivate(name);
        } catch (IOException e) {
            throw unavailable(e);
        }
    }

    void erase(List<PictureName> names) {
        try {
            store.delete(names);
        } catch (IOException e) {
            throw unavailable(e);
        }
    }

    private PictureName save(PictureFile picture, Caller uploader) {
        var name = PictureName.random(picture.extension());
        quota.record(uploader, name);
        try {
            store.put(name, picture.content());
        } catch (IOException e) {
            rows.abandon(name);
            throw unavailable(e);
        }
        return name;
    }

    private Refusal unavailable(IOException failure) {
        log.warn("The picture store failed: {}", failure.toString());
        return new Refusal(Code.UNAVAILABLE);
    }
}
