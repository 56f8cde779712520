package linli.feed.image;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.core.io.Resource;

/** Keeps pictures' bytes. A name is written once. */
interface ImageStore {

    /** The picture survives a crash once this returns. */
    void put(ImageName name, byte[] content) throws IOException;

    Optional<Resource> find(ImageName name) throws IOException;

    /** Passes over a picture that is not there. */
    void delete(List<ImageName> names) throws IOException;
}
