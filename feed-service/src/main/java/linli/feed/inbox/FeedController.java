package linli.feed.inbox;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import linli.common.api.Call;
import linli.common.api.Reply;
import linli.common.web.Bundles;
import linli.feed.blog.Blog;
import linli.feed.blog.Blogs;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class FeedController {

    record Scrolled(List<Blog> list, long minTime, int offset) {}

    private record Asked(Call call, Scroll scroll) {}

    private final Feed feed;
    private final Blogs blogs;
    private final Bundles bundles;

    FeedController(Feed feed, Blogs blogs, Bundles bundles) {
        this.feed = feed;
        this.blogs = blogs;
        this.bundles = bundles;
    }

    /** {@code GET /blog/of/follow} */
    @PostMapping("/bundles/feeds")
    List<Call.Part> scroll(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                call -> new Asked(call, Scroll.of(call)),
                asked -> pages(
                        asked.stream().map(Asked::scroll).toList(),
                        asked.stream().map(Asked::call).toList()),
                (_, page, _) -> ResponseEntity.ok(page.map(Reply::of).orElseGet(Reply::done)));
    }

    private List<Optional<Scrolled>> pages(List<Scroll> scrolls, List<Call> calls) {
        var pages = feed.pages(scrolls, Call.freshnessOf(calls));
        var shown = blogs.show(
                pages.stream()
                        .map(page -> page.map(Feed.Found::posts).orElse(List.of()))
                        .toList(),
                calls);
        return IntStream.range(0, pages.size())
                .mapToObj(i -> pages.get(i).map(page -> new Scrolled(shown.get(i), page.minTime(), page.offset())))
                .toList();
    }
}
