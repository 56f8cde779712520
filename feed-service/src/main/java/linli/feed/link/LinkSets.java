package linli.feed.link;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.Scripts;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Each owner's members as a sorted set, in the order in which they came.
 *
 * <p>Writers never touch these. A set records the revision up to which it is complete, and a reader who knows of a
 * later one fetches the changes in between. So a flush, a lost write and two writers who cross all mend the same way,
 * and a partial set never looks whole.
 */
public final class LinkSets {
    private static final int CHANGES_A_STEP = 5000;
    private static final Duration LIFETIME = Duration.ofDays(1);

    /** A reader who is refused after this leaves the set further on for the next. */
    private static final Duration PATIENCE = Duration.ofMillis(1500);

    private static final RedisScript<List<String>> HAS = Scripts.listing("links/has");
    private static final RedisScript<List<String>> FIRST = Scripts.listing("links/first");
    private static final RedisScript<List<String>> COMMON = Scripts.listing("links/common");
    private static final RedisScript<List<String>> APPLY = Scripts.listing("links/apply");

    /** Where the changes are recorded. */
    public interface Log {

        /** The first {@code limit} rows above each owner's revision, by owner and then revision. */
        List<Change> after(Map<Long, Long> revisions, int limit);
    }

    private final String prefix;
    private final Log log;
    private final StringRedisTemplate redis;

    /** {@code name} is the hash tag of all the sets, so that a bundle is one script and any two can be intersected. */
    public LinkSets(String name, Log log, StringRedisTemplate redis) {
        this.prefix = "{" + name + "}:";
        this.log = log;
        this.redis = redis;
    }

    /** Those of the links that exist. {@code revisions}, here and below, leaves out owners that never had any. */
    public Set<Link> existing(Collection<Link> links, Map<Long, Long> revisions) {
        var asked = new LinkedHashMap<Long, List<Link>>();
        for (var link : links) {
            if (revisions.containsKey(link.owner())) {
                asked.computeIfAbsent(link.owner(), _ -> new ArrayList<>()).add(link);
            }
        }
        var members = asked.values().stream()
                .map(some ->
                        some.stream().map(link -> Long.toString(link.member())).collect(Collectors.joining(" ")))
                .toArray();
        var marks = read(HAS, List.copyOf(asked.keySet()), revisions, members).iterator();
        var existing = new HashSet<Link>();
        for (var some : asked.values()) {
            var found = marks.next();
            for (int i = found.indexOf('1'); i >= 0; i = found.indexOf('1', i + 1)) {
                existing.add(some.get(i));
            }
        }
        return existing;
    }

    /** The earliest members of each owner. */
    public List<List<Long>> first(int count, List<Long> owners, Map<Long, Long> revisions) {
        var asked = owners.stream().filter(revisions::containsKey).toList();
        var found = read(FIRST, asked, revisions, Integer.toString(count)).iterator();
        return owners.stream()
                .map(owner -> revisions.containsKey(owner) ? idsIn(found.next()) : List.<Long>of())
                .toList();
    }

    /** For each pair, whose two ends are both owners, the members that they share. */
    public List<List<Long>> common(List<Link> pairs, Map<Long, Long> revisions) {
        Predicate<Link> mayShare = pair -> revisions.containsKey(pair.owner()) && revisions.containsKey(pair.member());
        var asked = pairs.stream()
                .filter(mayShare)
                .flatMap(pair -> Stream.of(pair.owner(), pair.member()))
                .toList();
        var found = read(COMMON, asked, revisions).iterator();
        return pairs.stream()
                .map(pair -> mayShare.test(pair) ? idsIn(found.next()) : List.<Long>of())
                .toList();
    }

    /** Every reading script replies with its answers, and then with the revision of each of its keys. */
    private List<String> read(
            RedisScript<List<String>> script, List<Long> owners, Map<Long, Long> revisions, Object... arguments) {
        if (owners.isEmpty()) {
            return List.of();
        }
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            var reply = redis.execute(script, keysOf(owners), arguments);
            var held = idsIn(reply.getLast());
            var behind = new TreeMap<Long, Long>();
            for (int i = 0; i < owners.size(); i++) {
                if (held.get(i) < revisions.getOrDefault(owners.get(i), 0L)) {
                    behind.put(owners.get(i), held.get(i));
                }
            }
            if (behind.isEmpty()) {
                return reply;
            }
            if (System.nanoTime() - deadline > 0) {
                throw new Refusal(Code.UNAVAILABLE);
            }
            catchUp(behind, revisions);
        }
    }

    private void catchUp(NavigableMap<Long, Long> held, Map<Long, Long> wanted) {
        var changes = log.after(held, CHANGES_A_STEP);
        long cutShort = changes.size() < CHANGES_A_STEP
                ? Long.MAX_VALUE
                : changes.getLast().owner();
        var byOwner = changes.stream().collect(Collectors.groupingBy(Change::owner));
        var reached = held.headMap(cutShort, true);
        var arguments = new ArrayList<>(List.of(Long.toString(LIFETIME.toSeconds())));
        reached.forEach((owner, from) -> {
            var own = byOwner.getOrDefault(owner, List.of());
            long last = own.isEmpty() ? from : own.getLast().revision();
            // The rows of a post that has just been deleted end before the revision that its readers know.
            long to = owner == cutShort ? last : Math.max(last, wanted.getOrDefault(owner, 0L));
            arguments.addAll(List.of(from.toString(), Long.toString(to), spell(own)));
        });
        redis.execute(APPLY, keysOf(reached.keySet()), arguments.toArray());
    }

    private static String spell(List<Change> changes) {
        return changes.stream()
                .map(change -> change.revision() + (change.active() ? "+" : "-") + change.member())
                .collect(Collectors.joining(" "));
    }

    private List<String> keysOf(Collection<Long> owners) {
        return owners.stream().map(owner -> prefix + owner).toList();
    }

    private static List<Long> idsIn(String text) {
        return text.isEmpty()
                ? List.of()
                : Stream.of(text.split(" ")).map(Long::valueOf).toList();
    }
}
