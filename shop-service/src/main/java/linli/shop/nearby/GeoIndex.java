package linli.shop.nearby;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import linli.common.batch.JobTrigger;
import linli.common.batch.Scripts;
import linli.common.cluster.ThrottledLog;
import linli.shop.directory.ShopsWrittenEvent;
import linli.shop.index.IndexedShop;
import linli.shop.index.IndexedShopMapper;
import linli.shop.type.ShopTypes;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/**
 * Each type's open shops in Redis GEO, which all instances share. It follows the shop table by a revision kept in Redis,
 * so catching up with one write and rebuilding after a flush are the same thing.
 */
@Component
class GeoIndex {
    private static final RedisScript<String> NEAREST = Scripts.load("nearest", String.class);
    private static final RedisScript<List<String>> PLACE = Scripts.listing("place");
    private static final String PREFIX = "{nearby}:";
    private static final String REVISION = PREFIX + "revision";
    private static final int ROWS_A_STEP = 1000;

    /** The most shops that one call asks for. More would keep Redis, which the sales need, busy for too long. */
    private static final int MOST_HITS = 200;

    private final DutyCycle searches = new DutyCycle(System::nanoTime);
    private final ThrottledLog log = new ThrottledLog(GeoIndex.class);
    private final JobTrigger trigger = new JobTrigger(this::catchUp, Duration.ofMillis(200));
    private final StringRedisTemplate redis;
    private final IndexedShopMapper table;
    private final ShopTypes types;

    GeoIndex(StringRedisTemplate redis, IndexedShopMapper table, ShopTypes types) {
        this.redis = redis;
        this.table = table;
        this.types = types;
    }

    /**
     * Returns the nearest shops, down to the end of the query's page. Returns nothing for a ranked or deep query, while
     * Redis is away or behind {@code leastRevision}, and when searches have used up their share of its time.
     */
    Optional<List<Hit>> nearest(NearbyQuery query, long leastRevision) {
        var circle = query.circle();
        if (circle == null || query.sortBy() != SortBy.DISTANCE || query.depth() > MOST_HITS) {
            return Optional.empty();
        }
        try {
            return searches.callIfRested(() -> redis.execute(
                            NEAREST,
                            List.of(REVISION, keyOf(query.typeId())),
                            Stream.of(leastRevision, circle.x(), circle.y(), circle.radius(), query.depth())
                                    .map(String::valueOf)
                                    .toArray()))
                    .filter(reply -> !reply.equals("DECLINED"))
                    .map(reply -> hitsOf(reply, query.depth()));
        } catch (DataAccessException e) {
            log.warn("Nearby carries on without Redis: {}", e.toString());
            return Optional.empty();
        }
    }

    @TransactionalEventListener(ShopsWrittenEvent.class)
    void onWrite() {
        trigger.fire();
    }

    @Scheduled(fixedDelay = 1000)
    void catchUp() {
        int placed;
        do {
            placed = step();
        } while (placed == ROWS_A_STEP);
    }

    private int step() {
        var from = requireNonNullElse(redis.opsForValue().get(REVISION), "0");
        var written = table.after(Long.parseLong(from), ROWS_A_STEP);
        if (written.isEmpty()) {
            return 0;
        }
        var keys = Stream.concat(types.currentIds().stream(), written.stream().map(IndexedShop::typeId))
                .distinct()
                .map(GeoIndex::keyOf);
        var shops =
                written.stream().flatMap(it -> Stream.of(it.open() ? keyOf(it.typeId()) : "", it.x(), it.y(), it.id()));
        redis.execute(
                PLACE,
                Stream.concat(Stream.of(REVISION), keys).toList(),
                Stream.concat(Stream.of(from, written.getLast().revision()), shops)
                        .map(String::valueOf)
                        .toArray());
        return written.size();
    }

    private static List<Hit> hitsOf(String reply, int count) {
        var words = reply.split(" ", -1);
        return IntStream.range(0, words.length / 2)
                .mapToObj(i -> new Hit(0, Double.parseDouble(words[2 * i + 1]), Long.parseLong(words[2 * i])))
                .sorted()
                .limit(count)
                .toList();
    }

    private static String keyOf(long typeId) {
        return PREFIX + typeId;
    }
}
