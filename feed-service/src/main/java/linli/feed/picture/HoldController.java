package linli.feed.picture;

import java.util.List;
import java.util.UUID;
import linli.common.picture.PictureHoldApi;
import org.springframework.web.bind.annotation.RestController;

/** Holds pictures for the saves of every service. This service calls it directly for its own saves. */
@RestController
class HoldController implements PictureHoldApi {
    private final HoldService holds;
    private final PrivatePictures privatePictures;

    HoldController(HoldService holds, PrivatePictures privatePictures) {
        this.holds = holds;
        this.privatePictures = privatePictures;
    }

    @Override
    public List<String> hold(UUID id, List<String> files) {
        return holds.hold(id, files);
    }

    @Override
    public PrivateHold holdPrivately(UUID id, Upload upload) {
        return privatePictures.hold(id, upload.uploaderId(), upload.address());
    }

    @Override
    public void release(UUID id) {
        holds.release(id);
    }
}
