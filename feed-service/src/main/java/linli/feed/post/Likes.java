package linli.feed.post;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import linli.common.api.Freshness;
import linli.common.api.Refusal;
import linli.common.batch.Batching;
import linli.common.idempotency.Idempotency;
import linli.common.sql.SqlIdList;
import linli.feed.FeedCode;
import linli.feed.link.Link;
import linli.feed.link.LinkChange;
import linli.feed.link.LinkSets;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Who likes which post. A post's count changes in the same transaction as its likes, under the post's lock. */
@Service
class Likes {

    /** {@code active} is null to toggle the like. */
    private record Request(Link like, @Nullable Boolean active) {}

    private final Function<Request, Boolean> writes = Batching.of(this::applyAll);
    private final LikeMapper mapper;
    private final Posts posts;
    private final TransactionTemplate transactions;
    private final LinkSets likers;
    private final Idempotency idempotency;

    Likes(
            LikeMapper mapper,
            Posts posts,
            TransactionTemplate transactions,
            StringRedisTemplate redis,
            Idempotency idempotency) {
        this.mapper = mapper;
        this.posts = posts;
        this.transactions = transactions;
        this.idempotency = idempotency;
        this.likers = new LinkSets("likes", mapper, redis);
    }

    /** Tells for each of these posts, by id, whether the user likes it. The answer is at least as new as the post. */
    LongPredicate likedBy(long user, List<Post> among) {
        return likers.having(among.stream().map(Likes::ownerOf).toList(), user);
    }

    List<Long> firstLikers(long postId, Freshness freshness) {
        var post = posts.find(List.of(postId), freshness).get(postId);
        return post == null ? List.of() : likers.first(ownerOf(post));
    }

    void set(Link like, boolean active) {
        requireFound(writes.apply(new Request(like, active)));
    }

    void toggle(Link like) {
        var request = new Request(like, null);
        if (idempotency.hasKey()) {
            idempotency.once(() -> {
                requireFound(applyAll(List.of(request)).getFirst());
                return like.owner();
            });
        } else {
            requireFound(writes.apply(request));
        }
    }

    /** Applies the requests in their order, in one transaction. Says for each whether its post exists. */
    private List<Boolean> applyAll(List<Request> requests) {
        var likes = requests.stream().map(Request::like).toList();
        return transactions.execute(_ -> {
            var counts = new HashMap<Long, LikeMapper.LikeCount>();
            mapper.lock(SqlIdList.of(likes.stream().map(Link::owner).toList()))
                    .forEach(it -> counts.put(it.postId(), it));
            var active = mapper.existing(likes);
            var changes = new ArrayList<LinkChange>();
            for (var request : requests) {
                var like = request.like();
                var count = counts.get(like.owner());
                boolean wanted = request.active() == null ? !active.contains(like) : request.active();
                if (count != null && (wanted ? active.add(like) : active.remove(like))) {
                    count = count.after(wanted);
                    counts.put(like.owner(), count);
                    changes.add(new LinkChange(like.owner(), like.member(), wanted, count.revision()));
                }
            }
            write(changes, counts);
            return likes.stream().map(like -> counts.containsKey(like.owner())).toList();
        });
    }

    private void write(List<LinkChange> changes, Map<Long, LikeMapper.LikeCount> counts) {
        if (changes.isEmpty()) {
            return;
        }
        var changed = changes.stream().map(LinkChange::owner).collect(Collectors.toSet());
        mapper.write(SqlIdList.tuples(changes, LinkChange::columns));
        mapper.updateCounts(SqlIdList.rows(
                counts.values().stream()
                        .filter(it -> changed.contains(it.postId()))
                        .toList(),
                LikeMapper.LikeCount::columns));
        posts.countsChanged(changed);
    }

    private static void requireFound(boolean postExists) {
        if (!postExists) {
            throw new Refusal(FeedCode.BLOG_NOT_FOUND);
        }
    }

    private static LinkSets.Owner ownerOf(Post post) {
        return new LinkSets.Owner(post.id(), post.likeRevision());
    }
}
