package linli.feed.blog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import linli.common.api.Freshness;
import linli.feed.post.Entry;
import linli.feed.post.Post;
import linli.feed.post.Posts;
import linli.feed.post.Timeline;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds the posts of lists. An author's cached timeline answers if it can, and otherwise MySQL. */
@Component
class Listings {
    /** With the gateway's second, this stays within the two seconds in which everybody sees a write. */
    private static final Duration MEMORY = Duration.ofMillis(500);

    private static final int PAGES_REMEMBERED = 10_000;

    private final Cache<Listing, List<Long>> recent = Caffeine.newBuilder()
            .maximumSize(PAGES_REMEMBERED)
            .expireAfterWrite(MEMORY)
            .executor(Runnable::run)
            .build();
    private final ListingMapper mapper;
    private final Posts posts;

    Listings(ListingMapper mapper, Posts posts) {
        this.mapper = mapper;
        this.posts = posts;
    }

    List<List<Post>> find(List<Listing> listings, Freshness freshness) {
        var timelines = posts.timelines(
                listings.stream().filter(Listings::isOfAuthor).map(Listing::id).toList(), freshness);
        var ids = new HashMap<Listing, List<Long>>();
        return posts.findEach(
                listings.stream()
                        .map(listing -> ids.computeIfAbsent(
                                listing, it -> idsOf(it, isOfAuthor(it) ? timelines.get(it.id()) : null, freshness)))
                        .toList(),
                freshness);
    }

    private List<Long> idsOf(Listing listing, @Nullable Timeline timeline, Freshness freshness) {
        var page = listing.page();
        boolean newestFirst = listing.kind() == Listing.Kind.AUTHOR_NEWEST_FIRST;
        if (timeline != null
                && (timeline.whole()
                        || (newestFirst
                                && page.offset() + page.limit()
                                        <= timeline.entries().size()))) {
            var entries = newestFirst ? timeline.entries() : timeline.entries().reversed();
            return entries.stream()
                    .skip(page.offset())
                    .limit(page.limit())
                    .map(Entry::id)
                    .toList();
        }
        return freshness == Freshness.LATEST ? query(listing) : recent.get(listing, this::query);
    }

    private List<Long> query(Listing listing) {
        int offset = listing.page().offset();
        int limit = listing.page().limit();
        return switch (listing.kind()) {
            case HOT -> mapper.hot(offset, limit);
            case SHOP -> mapper.ofShop(listing.id(), offset, limit);
            case AUTHOR_OLDEST_FIRST -> mapper.oldestOf(listing.id(), offset, limit);
            case AUTHOR_NEWEST_FIRST -> mapper.newestOf(listing.id(), offset, limit);
        };
    }

    private static boolean isOfAuthor(Listing listing) {
        return listing.kind() == Listing.Kind.AUTHOR_OLDEST_FIRST || listing.kind() == Listing.Kind.AUTHOR_NEWEST_FIRST;
    }
}
