package linli.feed.post;

import java.util.List;
import java.util.function.UnaryOperator;
import linli.common.api.Call;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.web.Bundles;
import linli.feed.neighbours.Existence;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PostController {
    private final Posts posts;
    private final Existence existence;
    private final Bundles bundles;

    PostController(Posts posts, Existence existence, Bundles bundles) {
        this.posts = posts;
        this.existence = existence;
        this.bundles = bundles;
    }

    /** {@code POST /blog} */
    @PostMapping("/bundles/new-posts")
    List<Call.Part> create(@RequestBody List<Call> calls) {
        return bundles.writeAllowed(
                calls,
                call -> bundles.body(call, PostForm.class).newPost(call.loggedIn()),
                this::shopCheckOf,
                posts::publish,
                (_, id, _) -> ResponseEntity.ok(Reply.of(id)));
    }

    @PutMapping("/blog/{id}")
    Reply<Void> edit(Caller caller, @PathVariable long id, @RequestBody PostForm form) {
        var edit = form.edit();
        if (edit.shopId() != null
                && existence.shopsAmong(List.of(edit.shopId())).isEmpty()) {
            throw unknownShop();
        }
        posts.edit(caller, id, edit);
        return Reply.done();
    }

    @DeleteMapping("/blog/{id}")
    Reply<Void> delete(Caller caller, @PathVariable long id) {
        posts.delete(caller, id);
        return Reply.done();
    }

    private UnaryOperator<Draft> shopCheckOf(List<Draft> drafts) {
        var shops =
                existence.shopsAmong(drafts.stream().map(draft -> draft.shopId).toList());
        return draft -> {
            if (!shops.contains(draft.shopId)) {
                throw unknownShop();
            }
            return draft;
        };
    }

    private static Refusal unknownShop() {
        return new Refusal(Code.SHOP_NOT_FOUND, "shopId");
    }
}
