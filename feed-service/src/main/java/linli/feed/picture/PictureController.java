package linli.feed.picture;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.feed.FeedCode;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@Tag(name = "Posts")
class PictureController {
    /** A name is never used for other bytes. */
    private static final CacheControl FOR_A_YEAR =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private final Pictures pictures;
    private final PrivatePictures privatePictures;
    private final PictureDeletions deletions;

    PictureController(Pictures pictures, PrivatePictures privatePictures, PictureDeletions deletions) {
        this.pictures = pictures;
        this.privatePictures = privatePictures;
        this.deletions = deletions;
    }

    /** The file's own name and declared type are ignored. */
    @PostMapping("/upload/blog")
    @Operation(
            summary = "Upload a picture",
            description = "JPEG, PNG, WebP or GIF, of at most 10 MB. It is served at `/imgs` followed by the path"
                    + " in the reply.")
    @ApiDetails(refusals = "FILE_TOO_LARGE, TOO_MANY_IMAGES", body = "Upload", reply = "Upload")
    Reply<String> upload(Caller caller, @Parameter(hidden = true) @RequestParam @Nullable MultipartFile file) {
        if (file == null || file.isEmpty()) {
            throw new InvalidField(
                    "file", "应为 multipart/form-data 中的一张图片", "must be a picture sent as multipart/form-data");
        }
        return Reply.of(pictures.add(caller, file.getResource()).path());
    }

    @DeleteMapping("/upload/blog")
    @Operation(operationId = "deleteUpload", summary = "Delete an uploaded picture")
    @ApiDetails(refusals = "FORBIDDEN, IMAGE_NOT_FOUND, IMAGE_IN_USE")
    @Parameter(name = "name", description = "The path that the upload gave.")
    Reply<Void> delete(Caller caller, @RequestParam String name) {
        deletions.delete(caller, PictureName.parse(name));
        return Reply.done();
    }

    /** The same deletion, as hmdp's pages send it. */
    @GetMapping("/upload/blog/delete")
    @Operation(operationId = "deleteUploadByGet", summary = "Delete an uploaded picture, as hmdp's pages do")
    @ApiDetails(refusals = "FORBIDDEN, IMAGE_NOT_FOUND, IMAGE_IN_USE")
    @Parameter(name = "name", description = "The path that the upload gave.")
    Reply<Void> deleteByGet(Caller caller, @RequestParam String name) {
        return delete(caller, name);
    }

    @GetMapping("/imgs/blogs/{folder}/{subfolder}/{file}")
    @Operation(
            operationId = "getPicture",
            summary = "An uploaded picture",
            description = "An application's licence is served only to its applicant and to admins.")
    @ApiDetails(refusals = "IMAGE_NOT_FOUND", reply = "Picture")
    ResponseEntity<Resource> serve(
            @Nullable Caller caller,
            @PathVariable String folder,
            @PathVariable String subfolder,
            @PathVariable String file,
            HttpServletRequest request) {
        if (!PictureName.isAddress(request.getRequestURI())) {
            throw new Refusal(FeedCode.IMAGE_NOT_FOUND);
        }
        var name = PictureName.parse(request.getRequestURI());
        return pictures.findPublic(name)
                .map(content -> picture(name, content, FOR_A_YEAR))
                .orElseGet(() -> picture(name, privatePictures.read(caller, name), CacheControl.noStore()));
    }

    private static ResponseEntity<Resource> picture(PictureName name, Resource content, CacheControl caching) {
        return ResponseEntity.ok()
                .contentType(name.type())
                .cacheControl(caching)
                .header("X-Content-Type-Options", "nosniff")
                .header("Content-Security-Policy", "default-src 'none'; sandbox")
                .body(content);
    }
}
