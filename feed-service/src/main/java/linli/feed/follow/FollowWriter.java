package linli.feed.follow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.common.api.Refusal;
import linli.common.batch.Batching;
import linli.common.broker.Outbox;
import linli.common.follow.FollowCounts;
import linli.common.sql.SqlIdList;
import linli.feed.FeedCode;
import linli.feed.link.Link;
import linli.feed.link.LinkChange;
import linli.feed.remote.ExistenceChecks;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Follows and unfollows. Requests that arrive together share one transaction. */
@Component
class FollowWriter {

    private record Request(Link follow, boolean active) {}

    private final Function<Request, Boolean> writes = Batching.of(this::applyAll);
    private final FollowMapper mapper;
    private final Follows follows;
    private final ExistenceChecks existence;
    private final TransactionTemplate transactions;
    private final Outbox outbox;

    FollowWriter(
            FollowMapper mapper,
            Follows follows,
            ExistenceChecks existence,
            TransactionTemplate transactions,
            Outbox outbox) {
        this.mapper = mapper;
        this.follows = follows;
        this.existence = existence;
        this.transactions = transactions;
        this.outbox = outbox;
    }

    /** Somebody who no longer exists can still be unfollowed. */
    void set(Link follow, boolean active) {
        if (active) {
            if (follow.owner() == follow.member()) {
                throw new Refusal(FeedCode.FOLLOWING_ONESELF);
            }
            existence.requireUser(follow.member());
        }
        if (!writes.apply(new Request(follow, active))) {
            throw new Refusal(FeedCode.TOO_MANY_FOLLOWEES);
        }
    }

    /** The result is false for a follower who already follows as many users as they may. */
    private List<Boolean> applyAll(List<Request> requests) {
        // Unfollowing a made-up id must not give it a row.
        var undoable = mapper.existing(requests.stream()
                .filter(it -> !it.active())
                .map(Request::follow)
                .toList());
        var due = requests.stream()
                .filter(it -> it.active() || undoable.contains(it.follow()))
                .toList();
        Set<Request> tooMany = due.isEmpty() ? Set.of() : transactions.execute(_ -> apply(due));
        return requests.stream().map(it -> !tooMany.contains(it)).toList();
    }

    /** Returns the requests of those who follow too many already. */
    private Set<Request> apply(List<Request> requests) {
        var links = requests.stream().map(Request::follow).toList();
        var before = lockBothEnds(links);
        var stats = new HashMap<>(before);
        var active = mapper.existing(links);
        var changes = new ArrayList<LinkChange>();
        var tooMany = new HashSet<Request>();
        for (var request : requests) {
            var link = request.follow();
            var follower = requireNonNull(stats.get(link.owner()));
            if (request.active() && !active.contains(link) && !follower.mayFollowMore()) {
                tooMany.add(request);
            } else if (request.active() ? active.add(link) : active.remove(link)) {
                int step = request.active() ? 1 : -1;
                follower = follower.plusFollowees(step);
                stats.put(link.owner(), follower);
                stats.computeIfPresent(link.member(), (_, followee) -> followee.plusFans(step));
                changes.add(new LinkChange(link.owner(), link.member(), request.active(), follower.followRevision()));
                tooMany.remove(request);
            }
        }
        if (!changes.isEmpty()) {
            write(changes, before, stats.values());
        }
        return tooMany;
    }

    private void write(List<LinkChange> changes, Map<Long, FollowStats> before, Collection<FollowStats> after) {
        var changed = after.stream()
                .filter(user -> !user.equals(before.get(user.id())))
                .toList();
        mapper.write(SqlIdList.tuples(changes, LinkChange::columns));
        mapper.updateStats(SqlIdList.tuples(changed, FollowStats::columns));
        follows.changed(changes.stream().map(LinkChange::owner).distinct().toList());
        outbox.publish(
                FollowCounts.QUEUE, changed.stream().map(FollowStats::counts).toList());
        outbox.publish(
                AuthorBecamePopular.QUEUE,
                changed.stream()
                        .filter(user -> user.pulled()
                                && !requireNonNull(before.get(user.id())).pulled())
                        .map(user -> new AuthorBecamePopular(user.id()))
                        .toList());
    }

    private Map<Long, FollowStats> lockBothEnds(List<Link> links) {
        var ids = links.stream()
                .flatMap(link -> Stream.of(link.owner(), link.member()))
                .distinct()
                .sorted()
                .toList();
        mapper.lock(SqlIdList.tuples(ids, id -> new long[] {id}));
        return mapper.statsOf(SqlIdList.of(ids)).stream().collect(Collectors.toMap(FollowStats::id, it -> it));
    }
}
