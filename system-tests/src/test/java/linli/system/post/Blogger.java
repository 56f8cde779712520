package linli.system.post;

import static java.net.http.HttpRequest.BodyPublishers.noBody;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Town;
import tools.jackson.databind.JsonNode;

/** A user, and the shop that they write about. */
record Blogger(long id, ApiClient api, long shopId) {

    static List<Blogger> crowd(Town town, int count) {
        long shopId =
                town.admin().api().post("/shop", Town.shopRequest()).data().asLong();
        return AtOnce.each(town.newBuyers(count), person -> new Blogger(person.id(), person.api(), shopId));
    }

    static List<Long> idsOf(JsonNode list) {
        return list.valueStream().map(item -> item.path("id").asLong()).toList();
    }

    /** A valid body for {@code POST /blog}, which the caller may change. */
    Map<String, Object> draft() {
        return new HashMap<>(Map.of("shopId", shopId, "title", "好吃", "content", "再来", "images", ""));
    }

    long post() {
        return api.post("/blog", draft()).data().asLong();
    }

    /** Writes posts of these times straight into the table, as an import does, and returns all their ids in order. */
    List<Long> load(Cluster cluster, List<Long> epochMillis) {
        cluster.sql("INSERT INTO linli_feed.post (shop_id, user_id, title, content, create_time) VALUES "
                + epochMillis.stream()
                        .map(millis -> "(%d, %d, 't', 'c', FROM_UNIXTIME(%d / 1000))".formatted(shopId, id, millis))
                        .collect(Collectors.joining(",")));
        return cluster.sql("SELECT id FROM linli_feed.post WHERE user_id = " + id + " ORDER BY id")
                .lines()
                .map(Long::valueOf)
                .toList();
    }

    /** With these as a baseline, the next fan is the thousandth. */
    void loadFans(Cluster cluster) {
        cluster.sql("INSERT INTO linli_feed.person (user_id, fans) VALUES (" + id + ", 999)");
    }

    JsonNode get(String path) {
        return api.get(path).data();
    }

    List<Long> ids(String path) {
        return idsOf(get(path));
    }

    Reply put(String path) {
        return api.send("PUT", path, noBody());
    }

    void follow(Blogger other, boolean wanted) {
        put("/follow/" + other.id + "/" + wanted).data();
    }

    /** Scrolls from the top to the end. */
    List<Long> feed(int size) {
        var ids = new ArrayList<Long>();
        var cursor = "lastId=" + Long.MAX_VALUE;
        for (int pages = 0; pages < 1000; pages++) {
            var page = get("/blog/of/follow?size=" + size + "&" + cursor);
            if (page.isMissingNode()) {
                return ids;
            }
            ids.addAll(idsOf(page.path("list")));
            cursor = "lastId=" + page.path("minTime") + "&offset=" + page.path("offset");
        }
        throw new AssertionError("The feed does not end: " + cursor);
    }
}
