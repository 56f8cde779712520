package linli.system.post;

import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import linli.cli.cluster.Cluster;
import linli.system.harness.Eventually;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SystemTest
class FeedIT {
    private static final long THEN = 1_700_000_000_000L;

    private final Cluster cluster;
    private final Blogger reader;
    private final Blogger author;
    private final Blogger other;

    FeedIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        var people = Blogger.crowd(town, 3);
        this.reader = people.get(0);
        this.author = people.get(1);
        this.other = people.get(2);
    }

    @Test
    void sixDistinctTimesAndFivePostsInOneMillisecondShowOnceEachFromMySqlAndFromTheInbox() {
        var ids = author.load(
                cluster,
                LongStream.of(1, 2, 3, 4, 4, 4, 4, 4, 5, 6, 7)
                        .map(i -> THEN + i)
                        .boxed()
                        .toList());
        assertThat(reader.feed(2)).isEmpty();

        reader.follow(author, true);

        assertThat(reader.feed(2)).isEqualTo(ids.reversed());
        assertThat(reader.feed(2)).isEqualTo(ids.reversed());
        assertThat(reader.api()
                        .get("/blog/of/follow?&lastId=" + (THEN + 4) + "&offset=1")
                        .body())
                .endsWith("\"minTime\":" + (THEN + 4) + ",\"offset\":3}}");
        reader.follow(author, false);
        assertThat(reader.feed(2)).isEmpty();
    }

    @Test
    void deletingTheLastPostShownHidesNoOtherAndLeavesNoShortPage() {
        var ids = author.load(cluster, LongStream.range(THEN, THEN + 6).boxed().toList());
        reader.follow(author, true);
        assertThat(reader.feed(2)).hasSize(6);

        author.api().delete("/blog/" + ids.get(4)).data();
        author.api().delete("/blog/" + ids.get(2)).data();

        Eventually.await("the next page")
                .untilAsserted(() -> assertThat(
                                Blogger.idsOf(reader.get("/blog/of/follow?lastId=" + (THEN + 4) + "&offset=1")
                                        .path("list")))
                        .containsExactly(ids.get(3), ids.get(1)));
    }

    @Test
    void aBulkLoadShowsInAnInboxThatWasOpenBeforeIt() {
        var before = author.load(cluster, List.of(THEN));
        reader.follow(author, true);
        assertThat(reader.feed(2)).isEqualTo(before);

        long loaded = author.load(cluster, List.of(THEN + 1)).getLast();
        cluster.sql("INSERT INTO linli_feed.bulk_load (fingerprint) VALUES (UUID())");

        Eventually.await("the loaded post").until(() -> reader.feed(2), List.of(loaded, before.getFirst())::equals);
        Eventually.await("the load to be over")
                .until(() -> cluster.sql("SELECT COUNT(*) FROM linli_feed.bulk_load WHERE NOT shown"), "0"::equals);
    }

    @Test
    void postsArePushedUntilTheThousandthFanAndPulledFromThenOn() {
        cluster.sql("INSERT INTO linli_feed.person (user_id, fans) VALUES (" + author.id() + ", 998)");
        reader.follow(author, true);
        assertThat(reader.feed(2)).isEmpty();

        long pushed = author.post();
        Eventually.await("the push").until(() -> inbox().contains("%016d".formatted(pushed)));
        other.follow(author, true);
        Eventually.await("an inbox that names the author")
                .until(() -> reader.feed(2).size() == 1 && inbox().contains("@" + author.id()));
        long pulled = author.post();

        Eventually.await("the pull").until(() -> reader.feed(2), List.of(pulled, pushed)::equals);
        assertThat(inbox()).doesNotContain("%016d".formatted(pulled));
    }

    @Test
    @Tag("slow")
    void aPostMadeWhileTheBrokerIsAwayArrivesOnceItIsBack() {
        reader.follow(author, true);
        assertThat(reader.feed(2)).isEmpty();
        cluster.rabbitmqctl("stop_app");
        long post;
        try {
            post = author.post();
        } finally {
            cluster.rabbitmqctl("start_app");
        }

        Eventually.await("the post").until(() -> reader.feed(2), List.of(post)::equals);
    }

    @ParameterizedTest
    @CsvSource({
        "'',INVALID_LAST_ID",
        "lastId=-1,INVALID_LAST_ID",
        "lastId=1&offset=-1,INVALID_OFFSET",
        "lastId=1&offset=10001,INVALID_OFFSET",
        "lastId=1&size=101,INVALID_SIZE"
    })
    void aBadCursorIsRefusedByName(String query, String code) {
        assertRefused(reader.api().get("/blog/of/follow?" + query), 400, code);
    }

    private String inbox() {
        return cluster.redis("zrange", "{inbox}:" + reader.id(), "0", "-1");
    }
}
