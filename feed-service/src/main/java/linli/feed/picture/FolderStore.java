package linli.feed.picture;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;

/** Pictures as files in a folder, which every instance must see. */
record FolderStore(Path folder) implements PictureStore {

    @Override
    public void put(PictureName name, byte[] content) throws IOException {
        Path file = folder.resolve(name.key());
        Files.createDirectories(file.getParent());
        // With DSYNC, Files.write would wait for the disk after every 8 KB.
        try (var channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Channels.newOutputStream(channel).write(content);
            channel.force(false);
        }
    }

    @Override
    public Optional<Resource> find(PictureName name) {
        return findAt(name.key());
    }

    @Override
    public Optional<Resource> findPrivate(PictureName name) {
        return findAt(name.privateKey());
    }

    @Override
    public void moveToPrivate(PictureName name) throws IOException {
        Path target = folder.resolve(name.privateKey());
        Files.createDirectories(target.getParent());
        try {
            Files.move(folder.resolve(name.key()), target, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException e) {
            if (!Files.exists(target)) {
                throw e;
            }
        }
    }

    @Override
    public void delete(List<PictureName> names) throws IOException {
        for (var name : names) {
            Files.deleteIfExists(folder.resolve(name.key()));
            Files.deleteIfExists(folder.resolve(name.privateKey()));
        }
    }

    private Optional<Resource> findAt(String key) {
        return Optional.of(folder.resolve(key)).filter(Files::isRegularFile).map(FileSystemResource::new);
    }
}
