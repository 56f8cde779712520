package linli.feed.picture;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.core.io.Resource;

/** Keeps pictures' bytes. A name is written once. */
interface PictureStore {

    /** The picture survives a crash once this returns. */
    void put(PictureName name, byte[] content) throws IOException;

    /** Finds only a public picture. */
    Optional<Resource> find(PictureName name) throws IOException;

    Optional<Resource> findPrivate(PictureName name) throws IOException;

    /** Safe to repeat, also at the same moment. It fails if the picture is in neither place. */
    void moveToPrivate(PictureName name) throws IOException;

    /** Deletes public and private pictures, and passes over one that is not there. */
    void delete(List<PictureName> names) throws IOException;
}
