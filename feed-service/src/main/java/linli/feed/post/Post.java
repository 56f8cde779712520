package linli.feed.post;

import linli.feed.text.Content;
import linli.feed.text.Pictures;
import linli.feed.text.Title;

/** A post's row. Its times are in epoch milliseconds, which cost the cache nothing to read back. */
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

    Post harmless() {
        return new Post(
                id,
                shopId,
                userId,
                Title.stored(title),
                Pictures.stored(images),
                Content.stored(content),
                liked,
                comments,
                likeRevision,
                created,
                updated);
    }
}
