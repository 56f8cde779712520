package linli.feed.blog;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import linli.common.api.Call;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.web.Bundles;
import linli.common.web.Replies;
import linli.feed.post.Post;
import linli.feed.post.Posts;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class BlogController {
    private static final int POSTS_A_PAGE = 10;

    /** A page of the hot list costs as much as all the pages before it, so there is a last one. */
    private static final int HOTTEST = 10_000;

    private record Asked<T>(Call call, T what) {}

    private final Posts posts;
    private final Listings listings;
    private final Blogs blogs;
    private final Bundles bundles;

    BlogController(Posts posts, Listings listings, Blogs blogs, Bundles bundles) {
        this.posts = posts;
        this.listings = listings;
        this.blogs = blogs;
        this.bundles = bundles;
    }

    /** {@code GET /blog/{id}} */
    @PostMapping("/bundles/posts")
    List<Call.Part> get(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                call -> new Asked<>(call, List.of(call.id("id"))),
                asked -> show(asked, ids -> posts.findEach(ids, Call.freshnessOf(calls))),
                (_, found, _) -> {
                    if (found.isEmpty()) {
                        throw new Refusal(Code.BLOG_NOT_FOUND);
                    }
                    return ResponseEntity.ok(Reply.of(found.getFirst()));
                });
    }

    /** {@code GET /blog/hot} */
    @PostMapping("/bundles/hot-posts")
    List<Call.Part> hot(@RequestBody List<Call> calls) {
        return withAuthors(calls, call -> {
            var page = call.page(POSTS_A_PAGE);
            // Every page past the last is the same empty one.
            return new Listing(Listing.Kind.HOT, 0, page.offset() < HOTTEST ? page : new Page(1, 0));
        });
    }

    /** {@code GET /blog/of/shop} */
    @PostMapping("/bundles/shop-posts")
    List<Call.Part> ofShop(@RequestBody List<Call> calls) {
        return withAuthors(calls, call -> new Listing(Listing.Kind.SHOP, call.id("id"), call.page(POSTS_A_PAGE)));
    }

    /** {@code GET /blog/of/me} */
    @PostMapping("/bundles/own-posts")
    List<Call.Part> ofCaller(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                call -> ofAuthor(call.loggedIn().id(), call),
                asked -> listings.find(asked, Call.freshnessOf(calls)),
                (_, page, _) -> ResponseEntity.ok(Reply.of(plain(page))));
    }

    /** {@code GET /blog/of/user} */
    @PostMapping("/bundles/user-posts")
    List<Call.Part> ofUser(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                call -> ofAuthor(call.id("id"), call),
                asked -> listings.find(asked, Call.freshnessOf(calls)),
                (_, page, _) -> Replies.shared(plain(page)));
    }

    private List<Call.Part> withAuthors(List<Call> calls, Function<Call, Listing> parse) {
        return bundles.read(
                calls,
                call -> new Asked<>(call, parse.apply(call)),
                asked -> show(asked, all -> listings.find(all, Call.freshnessOf(calls))),
                (_, page, _) -> ResponseEntity.ok(Reply.of(page)));
    }

    private <T> List<List<Blog>> show(List<Asked<T>> asked, Function<List<T>, List<List<Post>>> find) {
        return blogs.show(
                find.apply(asked.stream().map(Asked::what).toList()),
                asked.stream().map(Asked::call).toList());
    }

    private static List<Blog> plain(List<Post> page) {
        return page.stream().map(post -> Blog.of(post, null, null)).toList();
    }

    private static Listing ofAuthor(long author, Call call) {
        var kind = switch (call.text("order").toLowerCase(Locale.ROOT)) {
            case "", "oldest" -> Listing.Kind.AUTHOR_OLDEST_FIRST;
            case "newest" -> Listing.Kind.AUTHOR_NEWEST_FIRST;
            default -> throw new InvalidField("order", "应为 oldest 或 newest", "must be oldest or newest");
        };
        return new Listing(kind, author, call.page(POSTS_A_PAGE));
    }
}
