package linli.feed.like;

import java.util.List;
import linli.common.api.Call;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.web.Bundles;
import linli.common.web.Replies;
import linli.feed.link.Link;
import linli.feed.neighbours.Faces;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LikeController {
    private final Likes likes;
    private final Faces faces;
    private final Bundles bundles;

    LikeController(Likes likes, Faces faces, Bundles bundles) {
        this.likes = likes;
        this.faces = faces;
        this.bundles = bundles;
    }

    /** {@code PUT /blog/like/{id}} and {@code PUT /blog/like/{id}/{isLike}} */
    @PostMapping("/bundles/likes")
    List<Call.Part> like(@RequestBody List<Call> calls) {
        return bundles.write(
                calls,
                call -> new Likes.Wish(
                        new Link(call.id("id"), call.loggedIn().id()),
                        call.parameters().containsKey("isLike") ? Link.isWanted(call, "isLike") : null),
                likes::grant,
                (_, found, _) -> {
                    if (!found) {
                        throw new Refusal(Code.BLOG_NOT_FOUND);
                    }
                    return ResponseEntity.ok(Reply.done());
                });
    }

    /** {@code GET /blog/likes/{id}} */
    @PostMapping("/bundles/likers")
    List<Call.Part> firstLikers(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                call -> call.id("id"),
                ids -> faces.ofEach(likes.firstLikers(ids, Call.freshnessOf(calls)), calls),
                (_, likers, _) -> Replies.shared(likers));
    }
}
