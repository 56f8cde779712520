package linli.feed.post;

import io.swagger.v3.oas.annotations.media.Schema;
import linli.common.api.Caller;
import linli.common.api.InvalidField;
import linli.common.picture.PictureList;
import linli.feed.text.Content;
import linli.feed.text.Title;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /blog} and {@code PUT /blog/{id}}. */
@Schema(name = "PostFields")
public record PostForm(
        @Nullable Long shopId,
        @Nullable String title,
        @Nullable String content,
        @Nullable String images) {
    private static final int LONGEST_CONTENT = 2048;

    NewPost newPost(Caller author) {
        if (shopId == null) {
            throw new InvalidField("shopId", "请选择关联的店铺", "is required");
        }
        return new NewPost(
                shopId,
                author.id(),
                Title.typed(title),
                Content.typed(content, LONGEST_CONTENT),
                PictureList.typed(images));
    }

    /** Only the fields that change. An unchanged field is not validated, since imported text may break the rules. */
    PostForm changesTo(Post post, boolean clearsImages) {
        var pictures = clearsImages ? "" : images;
        return new PostForm(
                shopId == null || shopId == post.shopId() ? null : shopId,
                title == null || title.equals(post.title()) ? null : Title.typed(title),
                content == null || content.equals(post.content()) ? null : Content.typed(content, LONGEST_CONTENT),
                pictures == null || pictures.equals(post.images()) ? null : PictureList.typed(pictures));
    }
}
