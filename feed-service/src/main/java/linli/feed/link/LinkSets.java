package linli.feed.link;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import linli.common.batch.Batching;
import linli.common.batch.Scripts;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import linli.common.sql.SqlIdList;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Caches each owner's members as a sorted set in Redis, in the order in which they were added.
 *
 * <p>Writers never touch the sets. A set records the revision up to which it is complete, and a reader who knows of a
 * later revision applies the changes in between. A flush, a lost write and a race are therefore all repaired in the same
 * way, and a partial set never looks complete. MySQL answers for a set that is too far behind, or if Redis fails.
 */
public final class LinkSets {
    private static final int FIRST_MEMBERS = 5;
    private static final int CHANGES_A_STEP = 5000;
    private static final Duration LIFETIME = Duration.ofDays(1);

    /** No read takes more steps, and a set that would need more is not loaded at all. */
    private static final int MOST_STEPS = 4;

    private static final RedisScript<List<String>> HAS = Scripts.listing("links/has");
    private static final RedisScript<List<String>> FIRST = Scripts.listing("links/first");
    private static final RedisScript<List<String>> COMMON = Scripts.listing("links/common");
    private static final RedisScript<List<String>> APPLY = Scripts.listing("links/apply");

    /** The links in MySQL. */
    public interface Table {

        /** The first {@code limit} rows above each owner's revision, by owner and then revision. */
        List<LinkChange> after(Map<Long, Long> revisions, int limit);

        List<Link> activeAmong(SqlIdList links);

        /** Those of the links that exist now, in a set that the caller may change. */
        default Set<Link> existing(List<Link> links) {
            return new HashSet<>(links.isEmpty() ? List.of() : activeAmong(SqlIdList.tuples(links, Link::columns)));
        }

        /** The earliest members. */
        List<Long> first(long owner, int limit);
    }

    /** An owner, with the latest revision that the reader knows of. At revision 0 it has never had a member. */
    public record Owner(long id, long revision) {}

    private record MemberQuery(List<Owner> owners, long member) {}

    /** A script's answers. Those about the owners that are {@code behind} must not be used. */
    private record Answers(List<String> texts, Set<Long> behind) {}

    private final ThrottledLog warnings = new ThrottledLog(LinkSets.class);
    private final Function<MemberQuery, Set<Link>> memberReads = Batching.of(this::readMembers);
    private final Function<Owner, List<Long>> firstReads = Batching.of(this::readFirst);
    private final Function<List<Owner>, List<Long>> commonReads = Batching.of(this::readCommon);
    private final String prefix;
    private final Table table;
    private final StringRedisTemplate redis;

    /** {@code name} is the hash tag of all the sets, so that one script can read or intersect any of them. */
    public LinkSets(String name, Table table, StringRedisTemplate redis) {
        this.prefix = "{" + name + "}:";
        this.table = table;
        this.redis = redis;
    }

    /** Tells for each of these owners, by id, whether it has the member. */
    public LongPredicate having(List<Owner> owners, long member) {
        var asked = owners.stream().filter(owner -> owner.revision() > 0).toList();
        Set<Link> links = asked.isEmpty() ? Set.of() : memberReads.apply(new MemberQuery(asked, member));
        return owner -> links.contains(new Link(owner, member));
    }

    /** The owner's five earliest members. */
    public List<Long> first(Owner owner) {
        return owner.revision() == 0 ? List.of() : firstReads.apply(owner);
    }

    /** The members that both have. The sets must be small. */
    public List<Long> common(Owner one, Owner other) {
        return one.revision() == 0 || other.revision() == 0 ? List.of() : commonReads.apply(List.of(one, other));
    }

    /** Every query gets the same result, which holds the links that exist of all the queries. */
    private List<Set<Link>> readMembers(List<MemberQuery> queries) {
        var asked = new LinkedHashMap<Owner, List<Long>>();
        for (var query : queries) {
            query.owners()
                    .forEach(it ->
                            asked.computeIfAbsent(it, _ -> new ArrayList<>()).add(query.member()));
        }
        var members = asked.values().stream()
                .map(some -> some.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .toArray();
        var answers = read(HAS, List.copyOf(asked.keySet()), members);
        var existing = new HashSet<Link>();
        var unanswered = new ArrayList<Link>();
        int place = 0;
        for (var entry : asked.entrySet()) {
            long owner = entry.getKey().id();
            if (answers.behind().contains(owner)) {
                entry.getValue().forEach(member -> unanswered.add(new Link(owner, member)));
            } else {
                var marks = answers.texts().get(place);
                for (int i = marks.indexOf('1'); i >= 0; i = marks.indexOf('1', i + 1)) {
                    existing.add(new Link(owner, entry.getValue().get(i)));
                }
            }
            place++;
        }
        existing.addAll(table.existing(unanswered));
        return Collections.nCopies(queries.size(), existing);
    }

    private List<List<Long>> readFirst(List<Owner> owners) {
        var asked = owners.stream().distinct().toList();
        var answers = read(FIRST, asked, Integer.toString(FIRST_MEMBERS));
        var found = new HashMap<Owner, List<Long>>();
        for (int i = 0; i < asked.size(); i++) {
            long id = asked.get(i).id();
            found.put(
                    asked.get(i),
                    answers.behind().contains(id)
                            ? table.first(id, FIRST_MEMBERS)
                            : idsIn(answers.texts().get(i)));
        }
        return owners.stream().map(found::get).toList();
    }

    private List<List<Long>> readCommon(List<List<Owner>> pairs) {
        var asked = pairs.stream().distinct().toList();
        var answers = read(COMMON, asked.stream().flatMap(List::stream).toList());
        var found = new HashMap<List<Owner>, List<Long>>();
        for (int i = 0; i < asked.size(); i++) {
            var pair = asked.get(i);
            boolean behind = pair.stream().anyMatch(owner -> answers.behind().contains(owner.id()));
            found.put(pair, behind ? commonInTable(pair) : idsIn(answers.texts().get(i)));
        }
        return pairs.stream().map(found::get).toList();
    }

    private List<Long> commonInTable(List<Owner> pair) {
        var theirs = Set.copyOf(table.first(pair.getLast().id(), Integer.MAX_VALUE));
        return table.first(pair.getFirst().id(), Integer.MAX_VALUE).stream()
                .filter(theirs::contains)
                .toList();
    }

    private Answers read(RedisScript<List<String>> script, List<Owner> asked, Object... arguments) {
        var owners = asked.stream().map(Owner::id).toList();
        var revisions = asked.stream().collect(Collectors.toMap(Owner::id, Owner::revision, Math::max));
        try {
            for (int steps = 0; ; steps++) {
                var reply = redis.execute(script, keysOf(owners), arguments);
                var behind = behind(owners, reply, revisions);
                var nearby = new TreeMap<>(behind);
                nearby.entrySet()
                        .removeIf(it ->
                                revisions.getOrDefault(it.getKey(), 0L) - it.getValue() > MOST_STEPS * CHANGES_A_STEP);
                if (nearby.isEmpty() || steps == MOST_STEPS) {
                    return new Answers(reply, behind.keySet());
                }
                catchUp(nearby, revisions);
            }
        } catch (DataAccessException e) {
            warnings.warn("MySQL answers in place of the sets {}: {}", prefix, Outages.causeOf(e));
            return new Answers(List.of(), Set.copyOf(owners));
        }
    }

    /** Every reading script replies with its answers, and then with the revision of each of its keys. */
    private static Map<Long, Long> behind(List<Long> owners, List<String> reply, Map<Long, Long> revisions) {
        var held = idsIn(reply.getLast());
        var behind = new HashMap<Long, Long>();
        for (int i = 0; i < owners.size(); i++) {
            if (held.get(i) < revisions.getOrDefault(owners.get(i), 0L)) {
                behind.put(owners.get(i), held.get(i));
            }
        }
        return behind;
    }

    private void catchUp(NavigableMap<Long, Long> held, Map<Long, Long> wanted) {
        var changes = table.after(held, CHANGES_A_STEP);
        long cutShort = changes.size() < CHANGES_A_STEP
                ? Long.MAX_VALUE
                : changes.getLast().owner();
        var byOwner = changes.stream().collect(Collectors.groupingBy(LinkChange::owner));
        var reached = held.headMap(cutShort, true);
        var arguments = new ArrayList<>(List.of(Long.toString(LIFETIME.toSeconds())));
        reached.forEach((owner, from) -> {
            var own = byOwner.getOrDefault(owner, List.of());
            long last = own.isEmpty() ? from : own.getLast().revision();
            // The rows of a post that has just been deleted end before the revision that its readers know.
            long to = owner == cutShort ? last : Math.max(last, wanted.getOrDefault(owner, 0L));
            arguments.addAll(List.of(from.toString(), Long.toString(to), encode(own)));
        });
        redis.execute(APPLY, keysOf(reached.keySet()), arguments.toArray());
    }

    private static String encode(List<LinkChange> changes) {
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
