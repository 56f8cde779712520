package linli.cli.demo;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** What the invented neighbours write about the district's shops. */
final class DemoPosts {
    record Post(String shop, String title, String content, String images, List<String> comments) {}

    private DemoPosts() {}

    /** The neighbours take turns as author, and those after the author like and comment. */
    static void publish(List<Resident> neighbours, Map<String, Long> shopIds) {
        var posts = posts();
        for (int i = 0; i < posts.size(); i++) {
            Post post = posts.get(i);
            var fields = Map.of(
                    "shopId", requireNonNull(shopIds.get(post.shop())),
                    "title", post.title(),
                    "content", post.content(),
                    "images", post.images());
            long id = neighbours
                    .get(i % neighbours.size())
                    .api()
                    .post("/blog", fields)
                    .data()
                    .asLong();
            for (int n = 0; n < neighbours.size() - 1 - i / 2; n++) {
                var reader = neighbours.get((i + 1 + n) % neighbours.size()).api();
                reader.put("/blog/like/" + id + "/true", Map.of()).data();
                if (n < post.comments().size()) {
                    reader.post(
                                    "/blog/" + id + "/comments",
                                    Map.of("content", post.comments().get(n)))
                            .data();
                }
            }
        }
    }

    static List<Post> posts() {
        var json = requireNonNull(DemoPosts.class.getResourceAsStream("posts.json"));
        return List.of(JsonMapper.shared().readValue(json, Post[].class));
    }
}
