package linli.feed.follow;

import java.util.List;
import linli.common.api.Call;
import linli.common.api.Code;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.follow.FollowApi;
import linli.common.follow.FollowCounts;
import linli.common.sql.Numbers;
import linli.common.web.Bundles;
import linli.common.web.Replies;
import linli.feed.link.Link;
import linli.feed.neighbours.Faces;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class FollowController implements FollowApi {
    private static final int PEOPLE_A_PAGE = 10;

    private record Listing(long user, Page page) {}

    private interface Query {
        List<Long> ids(long user, int offset, int limit);
    }

    private final Follows follows;
    private final FollowWriter writer;
    private final FollowMapper mapper;
    private final Faces faces;
    private final Bundles bundles;

    FollowController(Follows follows, FollowWriter writer, FollowMapper mapper, Faces faces, Bundles bundles) {
        this.follows = follows;
        this.writer = writer;
        this.mapper = mapper;
        this.faces = faces;
        this.bundles = bundles;
    }

    /** {@code PUT /follow/{userId}/{isFollow}} */
    @PostMapping("/bundles/follows")
    List<Call.Part> follow(@RequestBody List<Call> calls) {
        return bundles.write(calls, FollowController::wishOf, writer::grant, (_, refusal, _) -> {
            if (refusal.isPresent()) {
                throw new Refusal(refusal.get());
            }
            return ResponseEntity.ok(Reply.done());
        });
    }

    /** {@code GET /follow/or/not/{userId}} */
    @PostMapping("/bundles/follow-checks")
    List<Call.Part> check(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                FollowController::linkOf,
                links -> follows.exist(links, Call.freshnessOf(calls)),
                (_, exists, _) -> ResponseEntity.ok(Reply.of(exists)));
    }

    /** {@code GET /follow/common/{userId}} */
    @PostMapping("/bundles/common-follows")
    List<Call.Part> common(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                FollowController::linkOf,
                pairs -> faces.ofEach(follows.common(pairs, Call.freshnessOf(calls)), calls),
                (_, people, _) -> ResponseEntity.ok(Reply.of(people)));
    }

    /** {@code GET /follow/fans/{userId}} */
    @PostMapping("/bundles/fans")
    List<Call.Part> fans(@RequestBody List<Call> calls) {
        return list(calls, mapper::fans);
    }

    /** {@code GET /follow/followees/{userId}} */
    @PostMapping("/bundles/followees")
    List<Call.Part> followees(@RequestBody List<Call> calls) {
        return list(calls, mapper::followees);
    }

    @Override
    public List<FollowCounts> counts(List<Long> userIds) {
        return mapper.people(Numbers.of(userIds)).stream().map(Person::counts).toList();
    }

    private List<Call.Part> list(List<Call> calls, Query query) {
        return bundles.read(
                calls,
                call -> new Listing(call.id("userId"), call.page(PEOPLE_A_PAGE)),
                listings -> faces.ofEach(
                        listings.stream()
                                .map(it -> query.ids(
                                        it.user(), it.page().offset(), it.page().limit()))
                                .toList(),
                        calls),
                (_, people, _) -> Replies.shared(people));
    }

    private static FollowWriter.Wish wishOf(Call call) {
        var wish = new FollowWriter.Wish(linkOf(call), Link.isWanted(call, "isFollow"));
        if (wish.wanted() && wish.follow().owner() == wish.follow().member()) {
            throw new Refusal(Code.FOLLOWING_ONESELF);
        }
        return wish;
    }

    private static Link linkOf(Call call) {
        return new Link(call.loggedIn().id(), call.id("userId"));
    }
}
