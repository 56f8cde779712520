package linli.system.post;

import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import linli.cli.client.Reply;
import linli.system.harness.AtOnce;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

@SystemTest
class CommentsIT {
    private final Town town;
    private final Blogger host;
    private final Blogger guest;
    private final Blogger stranger;
    private final long post;
    private final String path;

    CommentsIT(Town town) {
        this.town = town;
        var people = Blogger.crowd(town, 3);
        this.host = people.get(0);
        this.guest = people.get(1);
        this.stranger = people.get(2);
        this.post = host.post();
        this.path = "/blog/" + post + "/comments";
    }

    @Test
    void repliesJoinTheThreadOfWhatTheyAnswerAndAnyoneReadsThem() {
        long top = comment(guest, 0);
        long reply = comment(host, top);
        long other = comment(stranger, 0);
        long answer = comment(guest, reply);

        assertThat(guest.ids(path)).containsExactly(top, reply, other, answer);
        assertThat(guest.ids(path + "?parentId=0")).containsExactly(top, other);
        assertThat(guest.ids(path + "?parentId=" + top + "&size=1&current=2")).containsExactly(answer);
        var all = town.visitor().get(path).data();
        assertThat(all.get(0).path("replies").asInt()).isEqualTo(2);
        assertThat(all.get(0).path("content").asString()).isEqualTo("好 &amp; 妙");
        assertThat(all.get(3).path("parentId").asLong()).isEqualTo(top);
        assertThat(all.get(3).path("answerName")).isEqualTo(host.get("/user/me").path("nickName"));
        assertThat(countSeenBy(guest)).isEqualTo(4);
    }

    @Test
    void aCommentIsDeletedByItsAuthorOrThePostsAndTakesItsRepliesAlong() {
        long top = comment(guest, 0);
        long reply = comment(guest, top);
        comment(stranger, top);

        assertRefused(stranger.api().delete(path + "/" + top), 403, "FORBIDDEN");
        assertRefused(stranger.api().delete("/blog/" + stranger.post() + "/comments/" + top), 404, "COMMENT_NOT_FOUND");
        guest.api().delete(path + "/" + reply).data();
        assertThat(guest.get(path).get(0).path("replies").asInt()).isEqualTo(1);
        assertThat(countSeenBy(guest)).isEqualTo(2);
        host.api().delete(path + "/" + top).data();

        assertThat(host.ids(path)).isEmpty();
        assertThat(countSeenBy(host)).isZero();
    }

    @Test
    void theCountIsTrueWhenRepliesRaceTheDeletionOfTheirThread() {
        long top = comment(guest, 0);

        var replies = AtOnce.each(
                IntStream.range(0, 21).boxed().toList(),
                i -> i == 10
                        ? guest.api().delete(path + "/" + top)
                        : guest.api().post(path, Map.of("content", "好", "parentId", i % 2 == 0 ? top : 0)));

        assertThat(replies).extracting(Reply::code).isSubsetOf("", "COMMENT_NOT_FOUND");
        assertThat(guest.ids(path + "?size=100")).hasSize(10);
        assertThat(countSeenBy(guest)).isEqualTo(10);
    }

    @Test
    void badCommentsAreRefused() {
        assertRefused(guest.api().post(path, Map.of("content", " <b></b>")), 400, "INVALID_CONTENT");
        assertRefused(guest.api().post(path, Map.of("content", "长".repeat(256))), 400, "INVALID_CONTENT");
        assertRefused(guest.api().post(path, Map.of("content", "好", "parentId", -1)), 404, "COMMENT_NOT_FOUND");
        assertRefused(guest.api().post("/blog/987654321/comments", Map.of("content", "好")), 404, "BLOG_NOT_FOUND");
        assertRefused(town.visitor().get("/blog/987654321/comments"), 404, "BLOG_NOT_FOUND");
        assertRefused(town.visitor().post(path, Map.of("content", "好")), 401, "UNAUTHENTICATED");
        assertThat(countSeenBy(guest)).isZero();
    }

    private long comment(Blogger writer, long parent) {
        return writer.api()
                .post(path, Map.of("content", "<i>好</i> & 妙", "parentId", parent))
                .data()
                .asLong();
    }

    private int countSeenBy(Blogger reader) {
        return reader.get("/blog/" + post).path("comments").asInt();
    }
}
