package linli.feed.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderStoreTest {
    private final PictureName name = PictureName.random("png");
    private final FolderStore store;

    FolderStoreTest(@TempDir Path folder) {
        store = new FolderStore(folder);
    }

    @Test
    void aPictureIsOnlyPrivateHoweverOftenItIsMovedAndCanThenBeDeleted() throws IOException {
        store.put(name, new byte[] {7});

        store.moveToPrivate(name);
        store.moveToPrivate(name);

        assertThat(store.find(name)).isEmpty();
        assertThat(store.findPrivate(name).orElseThrow().getContentAsByteArray())
                .containsExactly(7);
        store.delete(List.of(name));
        assertThat(store.findPrivate(name)).isEmpty();
    }

    @Test
    void aMissingPictureCannotBeMoved() {
        assertThatIOException().isThrownBy(() -> store.moveToPrivate(name));
    }
}
