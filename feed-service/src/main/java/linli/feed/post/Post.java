package linli.feed.post;

import linli.common.picture.PictureList;
import linli.feed.text.Content;
import linli.feed.text.Title;

/** A post's row. Its times are epoch milliseconds, which are cheap for the cache to parse. */
public record Post(
        long id,
        long shopId,
        long userId,
        String title,
        String images,
        String content,
        int liked,
        int comments,
        long likeRevision,
        long created,
        long updated) {

    Post sanitized() {
        return new Post(
                id,
                shopId,
                userId,
                Title.stored(title),
                PictureList.stored(images),
                Content.stored(content),
                liked,
                comments,
                likeRevision,
                created,
                updated);
    }
}
