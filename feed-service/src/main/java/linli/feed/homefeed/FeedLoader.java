package linli.feed.homefeed;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import linli.common.batch.Batching;
import linli.common.batch.GroupCommit;
import linli.common.batch.KeyedLock;
import linli.common.sql.SqlIdList;
import linli.feed.link.Link;
import linli.feed.post.TimelineEntry;
import org.springframework.stereotype.Component;

/** Finds feeds in MySQL. The cost depends on how many a reader follows, and not on how far back the page lies. */
@Component
class FeedLoader {

    private static final int RANGES_A_QUERY = 200;
    private static final int MANY_AUTHORS = 200;

    /** A batch is full at a thousand authors. A request that has waited for two seconds is refused. */
    private static final GroupCommit.Limits LIMITS = new GroupCommit.Limits(1000, 10_000, Duration.ofSeconds(2));

    private record Request(FeedQuery query, List<Long> authors) {}

    /** Readers who follow many wait in a queue of their own, so that their costly queries cannot fail cheap ones. */
    private final GroupCommit<Request, List<TimelineEntry>> costly = newQueue();

    private final GroupCommit<Request, List<TimelineEntry>> cheap = newQueue();
    private final KeyedLock<Long> readers = new KeyedLock<>();
    private final FeedMapper mapper;
    private final Function<Long, List<Long>> followees;
    private final Function<Long, List<Long>> pulledFollowees;

    FeedLoader(FeedMapper mapper) {
        this.mapper = mapper;
        this.followees = byReader(mapper::followedBy);
        this.pulledFollowees = byReader(mapper::pulledBy);
    }

    /** The entries that the page needs, newest first. Each reader has only one query in the queues at a time. */
    List<TimelineEntry> load(FeedQuery query) {
        return readers.call(query.reader(), () -> {
            var authors = followees.apply(query.reader());
            return (authors.size() > MANY_AUTHORS ? costly : cheap).call(new Request(query, authors));
        });
    }

    /** The reader's followees whose posts are not pushed. */
    List<Long> pulledBy(long reader) {
        return pulledFollowees.apply(reader);
    }

    private GroupCommit<Request, List<TimelineEntry>> newQueue() {
        return new GroupCommit<>(LIMITS, request -> 1 + request.authors().size(), this::loadAll);
    }

    private static Function<Long, List<Long>> byReader(Function<SqlIdList, List<Link>> query) {
        return Batching.byId(
                readers -> query.apply(SqlIdList.of(readers)).stream()
                        .collect(Collectors.groupingBy(
                                Link::owner, Collectors.mapping(Link::member, Collectors.toList()))),
                List.of());
    }

    private List<List<TimelineEntry>> loadAll(List<Request> batch) {
        var places = IntStream.range(0, batch.size()).boxed().toList();
        var lastPosted = TimelineEntry.byList(mapper.lastPosted(places.stream()
                .map(i -> new FeedMapper.Authors(
                        i,
                        SqlIdList.of(batch.get(i).authors()),
                        batch.get(i).query().lastId()))
                .toList()));
        var lists = TimelineEntry.byList(places.stream()
                .flatMap(i -> rangesOf(i, batch.get(i).query(), lastPosted.getOrDefault((long) i, List.of())))
                .gather(Gatherers.windowFixed(RANGES_A_QUERY))
                .flatMap(ranges -> mapper.entriesOf(ranges).stream())
                .toList());
        return places.stream()
                .map(i -> lists.getOrDefault((long) i, List.of()).stream()
                        .limit(batch.get(i).query().depth())
                        .toList())
                .toList();
    }

    /**
     * Decides how many posts to read of each author, starting with the one who posted last. Every author who is certainly
     * ahead of another takes a place on the page, and so leaves one place less. The offset may skip posts of the first
     * millisecond, so those do not count.
     */
    private static Stream<FeedMapper.PostRange> rangesOf(int place, FeedQuery query, List<TimelineEntry> authors) {
        var ranges = new ArrayList<FeedMapper.PostRange>();
        long previous = query.lastId();
        int earlier = 0;
        int ahead = 0;
        for (var author : authors) {
            boolean mayBeSkipped = author.millis() == query.lastId();
            ahead = author.millis() < previous ? earlier : ahead;
            if (ahead >= query.size()) {
                break;
            }
            ranges.add(new FeedMapper.PostRange(
                    place, author.id(), query.lastId(), mayBeSkipped ? query.depth() : query.size() - ahead));
            earlier += mayBeSkipped ? 0 : 1;
            previous = author.millis();
        }
        return ranges.stream();
    }
}
