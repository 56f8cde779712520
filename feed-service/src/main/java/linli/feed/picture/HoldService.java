package linli.feed.picture;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Records which pictures are named by a save that is under way, so that nobody deletes them meanwhile. */
@Service
class HoldService {
    private final HoldMapper mapper;

    HoldService(HoldMapper mapper) {
        this.mapper = mapper;
    }

    /** A file without a row was imported or copied in. Only an admin can delete it, so it needs no hold. */
    @Transactional
    List<String> hold(UUID id, List<String> files) {
        var uploads = mapper.uploadedAmong(files);
        if (uploads.isEmpty()) {
            return List.of();
        }
        mapper.lockAndRestartGrace(uploads);
        mapper.add(id.toString(), uploads);
        return mapper.deletedOrPrivateAmong(uploads);
    }

    @Transactional
    boolean holdIfPrivate(UUID id, PictureName name) {
        if (!mapper.lockIfPrivate(name)) {
            return false;
        }
        mapper.add(id.toString(), List.of(name.file()));
        return true;
    }

    void release(UUID id) {
        mapper.remove(id.toString());
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void removeExpired() {
        mapper.removeExpired();
    }
}
