package linli.system.post;

import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Eventually;
import linli.system.harness.Flush;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

@SystemTest
class LikesIT {
    private final Cluster cluster;
    private final List<Blogger> people;
    private final Blogger user;

    LikesIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.people = Blogger.crowd(town, 20);
        this.user = people.getFirst();
    }

    @Test
    void theToggleUndoesItselfWhereSettingAndClearingCanBeRepeated() {
        long post = user.post();

        var seen = Stream.of("", "", "/true", "/true", "", "/false", "/TRUE").map(how -> {
            user.put("/blog/like/" + post + how).data();
            var shown = user.get("/blog/" + post);
            return shown.path("liked") + " " + shown.path("isLike") + " "
                    + user.ids("/blog/likes/" + post).size();
        });

        assertThat(seen)
                .containsExactly("1 true 1", "0 false 0", "1 true 1", "1 true 1", "0 false 0", "0 false 0", "1 true 1");
        assertRefused(user.put("/blog/like/" + post + "/maybe"), 400, "INVALID_IS_LIKE");
        assertRefused(user.put("/blog/like/987654321"), 404, "BLOG_NOT_FOUND");
    }

    @Test
    void theCountEqualsTheLikersWhenTogglesAndSetsRaceOnSeveralPosts() {
        record Click(Blogger by, String path) {}
        long toggled = user.post();
        long set = user.post();
        var clicks = new ArrayList<Click>();
        for (int i = 0; i < people.size(); i++) {
            clicks.addAll(Collections.nCopies(1 + i % 6, new Click(people.get(i), "/blog/like/" + toggled)));
            clicks.addAll(Collections.nCopies(3, new Click(people.get(i), "/blog/like/" + set + "/true")));
        }
        Collections.shuffle(clicks, new Random(13));

        // Each also reads, so that the sets in Redis catch up in the middle of it.
        AtOnce.each(
                clicks,
                click -> List.of(click.by().put(click.path()).data(), click.by().get("/blog/" + toggled)));

        Eventually.await("the last click").untilAsserted(() -> {
            assertThat(people.stream()
                            .map(it -> it.get("/blog/" + toggled).path("isLike").asBoolean()))
                    .isEqualTo(IntStream.range(0, 20).mapToObj(i -> i % 2 == 0).toList());
            assertThat(user.get("/blog/" + toggled).path("liked").asInt()).isEqualTo(10);
            assertThat(user.get("/blog/" + set).path("liked").asInt()).isEqualTo(20);
        });
        assertThat(cluster.sql("SELECT SUM(active) FROM linli_feed.post_like WHERE post_id IN (%d, %d)"
                        .formatted(toggled, set)))
                .isEqualToIgnoringWhitespace("30");
    }

    @Test
    void theFirstFiveLikersKeepTheirOrderThroughAFlushAndNobodyCountsTwice() {
        long post = user.post();
        var order = people.subList(0, 7).reversed();
        order.forEach(it -> it.put("/blog/like/" + post).data());
        assertThat(user.ids("/blog/likes/" + post))
                .isEqualTo(order.stream().limit(5).map(Blogger::id).toList());

        Flush.allButSessions(cluster);
        user.put("/blog/like/" + post + "/true").data();
        order.getFirst().put("/blog/like/" + post).data();

        assertThat(order.getFirst().ids("/blog/likes/" + post))
                .isEqualTo(order.stream().skip(1).limit(5).map(Blogger::id).toList());
        assertThat(order.getFirst().get("/blog/" + post).path("liked").asInt()).isEqualTo(6);
    }

    @Test
    void moreLikersThanOneStepLoadsAreAllFound() {
        long post = user.load(cluster, List.of(1_700_000_000_000L)).getFirst();
        cluster.sql("""
                SET cte_max_recursion_depth = 12000;
                INSERT INTO linli_feed.post_like (post_id, user_id, revision)
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 12000)
                SELECT %d, IF(i = 12000, %d, i), i FROM n;
                UPDATE linli_feed.post SET liked = 12000, like_revision = 12000 WHERE id = %d""".formatted(post, user.id(), post));

        var answer =
                Eventually.await("an answer").until(() -> user.api().get("/blog/" + post), it -> it.status() != 503);

        assertThat(answer.data().path("isLike").asBoolean()).isTrue();
        assertThat(user.ids("/blog/likes/" + post)).containsExactly(1L, 2L, 3L, 4L, 5L);
        assertThat(cluster.redis("zcount", "{likes}:" + post, "1", "+inf")).isEqualToIgnoringWhitespace("12000");
    }
}
