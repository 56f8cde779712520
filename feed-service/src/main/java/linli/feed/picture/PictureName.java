package linli.feed.picture;

import java.util.UUID;
import java.util.regex.Pattern;
import linli.common.api.InvalidField;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;

/** Such as {@code /blogs/3/12/<uuid>.jpg}. No other kind of path reaches a store, so none can lead out of it. */
record PictureName(String path) {
    /** Wider than the names that we make, so that the files of an hmdp installation can be copied in. */
    private static final Pattern FORM =
            Pattern.compile("/blogs/\\d{1,2}/\\d{1,2}/[\\w-]{1,64}\\.(?i:jpe?g|png|gif|webp)");

    private static final int FOLDERS = 16;

    PictureName {
        if (!FORM.matcher(path).matches()) {
            throw new InvalidField("name", "不是已上传图片的名称", "is not the name of an uploaded picture");
        }
    }

    static boolean isAddress(String path) {
        return FORM.matcher(path.replaceFirst("^/imgs", "")).matches();
    }

    static PictureName random(String extension) {
        var id = UUID.randomUUID();
        int spread = Math.floorMod(id.hashCode(), FOLDERS * FOLDERS);
        return new PictureName("/blogs/%s/%s/%s.%s".formatted(spread / FOLDERS, spread % FOLDERS, id, extension));
    }

    /** Takes the name as the upload gave it, or the address that it is served at. */
    static PictureName parse(String text) {
        return new PictureName(text.strip().replaceFirst("^/imgs", ""));
    }

    /** See {@link linli.common.picture.PictureFiles}. */
    String file() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Its place within a store. */
    String key() {
        return path.substring(1);
    }

    /** Its place once it is private. No name has this form, so no request for a public picture can reach it. */
    String privateKey() {
        return key().replaceFirst("/", "/private/");
    }

    MediaType type() {
        return MediaTypeFactory.getMediaType(path).orElseThrow();
    }
}
