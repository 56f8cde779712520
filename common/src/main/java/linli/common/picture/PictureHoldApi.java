package linli.common.picture;

import java.util.List;
import java.util.UUID;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Served by feed-service. Every call is safe to repeat. */
public interface PictureHoldApi {

    record Upload(long uploaderId, String address) {}

    enum PrivateHold {
        HELD,
        /** It is somebody else's, has been deleted, or is no upload at all. */
        NOT_OWN_UPLOAD,
        /** Something shows it to everybody, or is about to. */
        SHOWN_IN_PUBLIC
    }

    /**
     * Keeps these {@link PictureFiles files} from being deleted until the hold is released, or for some minutes.
     * Returns those that are deleted or private.
     */
    @PostMapping("/internal/pictures/holds/{id}")
    List<String> hold(@PathVariable("id") UUID id, @RequestBody List<String> files);

    /** Holds an upload in the same way, and makes it private for good: only its uploader and admins can then fetch it. */
    @PostMapping("/internal/pictures/holds/{id}/private")
    PrivateHold holdPrivately(@PathVariable("id") UUID id, @RequestBody Upload upload);

    @DeleteMapping("/internal/pictures/holds/{id}")
    void release(@PathVariable("id") UUID id);
}
