package linli.feed.neighbours;

import feign.FeignException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import linli.common.api.Call;
import linli.common.api.Freshness;
import linli.common.cache.CacheSpec;
import linli.common.cache.Caches;
import linli.common.cache.LayeredCache;
import linli.common.cluster.ThrottledLog;
import linli.common.user.Face;
import linli.common.user.FaceChanged;
import linli.common.user.UserClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Users' names and icons. They are cached here until user-service says that they have changed. */
@Component
public class Faces {
    private static final int IN_MEMORY = 200_000;
    private static final String NOBODY = "已注销用户";

    private final ThrottledLog log = new ThrottledLog(Faces.class);
    private final UserClient users;
    private final TransactionTemplate transactions;
    private final LayeredCache<Face> cache;

    Faces(UserClient users, TransactionTemplate transactions, Caches caches) {
        this.users = users;
        this.transactions = transactions;
        this.cache = caches.create(CacheSpec.of("face", Face.class, this::ask).keepingLocally(IN_MEMORY));
    }

    /** Gives a face for each of these ids, a placeholder if there is no such user, as it is owed to these callers. */
    public LongFunction<Face> of(Collection<Long> ids, List<Call> calls) {
        var faces = new HashMap<>(cache.getAll(ids, Call.freshnessOf(calls)));
        faces.putAll(ownFaces(faces.keySet(), calls));
        return id -> {
            var face = faces.get(id);
            return face == null ? new Face(id, NOBODY, "") : face;
        };
    }

    public List<List<Face>> ofEach(List<List<Long>> lists, List<Call> calls) {
        var faces = of(lists.stream().flatMap(List::stream).toList(), calls);
        return lists.stream()
                .map(ids -> ids.stream().map(faces::apply).toList())
                .toList();
    }

    void forget(List<FaceChanged> changes) {
        transactions.executeWithoutResult(_ -> cache.invalidateAll(
                changes.stream().map(FaceChanged::userId).distinct().toList()));
    }

    /** Somebody who has just changed their own may be quicker than the fact that says so. Fails open. */
    private Map<Long, Face> ownFaces(Set<Long> shown, List<Call> calls) {
        var writers = calls.stream()
                .filter(call -> call.freshness() == Freshness.LATEST && call.caller() != null)
                .map(call -> call.loggedIn().id())
                .filter(shown::contains)
                .distinct()
                .toList();
        try {
            return writers.isEmpty() ? Map.of() : ask(writers);
        } catch (FeignException outage) {
            log.warn("Writers see their cached names while user-service is away: {}", outage.toString());
            return Map.of();
        }
    }

    private Map<Long, Face> ask(List<Long> ids) {
        return users.faces(ids).stream().collect(Collectors.toMap(Face::id, face -> face));
    }
}
