package linli.system.post;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Eventually;
import linli.system.harness.Flush;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random follows, posts, deletions and flushes, with every feed held to a brute-force answer after each. */
@SystemTest
class RandomFeedsIT {
    private static final long THEN = 1_700_000_000_000L;
    private static final int MILLISECONDS = 150;
    private static final int STEPS = 20;

    /** More than an inbox holds, and than a timeline does. Every second author is pulled. */
    private static final List<Integer> POSTS_OF_AUTHORS = List.of(230, 130, 40, 15, 0, 0);

    private record Post(long id, Blogger author, long millis) {}

    private final List<Post> posts = new ArrayList<>();
    private final Map<Blogger, Set<Blogger>> followees = new HashMap<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void everyFeedIsWhatItsReaderFollowsNewestFirst(long seed, Cluster cluster, Town town) {
        var random = new Random(seed);
        var people = Blogger.crowd(town, POSTS_OF_AUTHORS.size() + 2);
        var authors = people.subList(0, POSTS_OF_AUTHORS.size());
        var readers = people.subList(authors.size(), people.size());
        for (int i = 0; i < authors.size(); i++) {
            load(
                    cluster,
                    authors.get(i),
                    random.longs(POSTS_OF_AUTHORS.get(i), THEN, THEN + MILLISECONDS)
                            .boxed()
                            .toList());
            if (i % 2 == 1) {
                authors.get(i).loadFans(cluster);
            }
        }
        readers.forEach(reader -> followees.put(reader, new HashSet<>()));
        authors.forEach(author -> toggle(readers.getFirst(), author));

        for (int step = 0; step < STEPS; step++) {
            var author = authors.get(random.nextInt(authors.size()));
            switch (random.nextInt(8)) {
                case 0 -> Flush.allButSessions(cluster);
                case 1, 2 -> toggle(readers.get(random.nextInt(readers.size())), author);
                case 3, 4 ->
                    delete(posts.get(posts.size() - 1 - random.nextInt(random.nextBoolean() ? 4 : posts.size())));
                default -> posts.addAll(AtOnce.each(List.of(author, author, author), RandomFeedsIT::post));
            }
            for (var reader : readers) {
                check(reader, random, "seed " + seed + ", step " + step);
            }
        }
    }

    private void check(Blogger reader, Random random, String where) {
        var expected = posts.stream()
                .filter(post -> followees.get(reader).contains(post.author()))
                .sorted(Comparator.comparingLong(Post::millis)
                        .thenComparingLong(Post::id)
                        .reversed())
                .toList();
        var ids = expected.stream().map(Post::id).toList();
        int size = random.nextInt(30, 101);
        // The first scroll may build the inbox, which the second then reads.
        Eventually.await(where)
                .atMost(Duration.ofSeconds(10))
                .untilAsserted(() -> assertThat(reader.feed(size)).isEqualTo(ids));
        assertThat(reader.feed(size)).as(where).isEqualTo(ids);

        for (int probe = 0; probe < 4 && !expected.isEmpty(); probe++) {
            int shown = 1 + random.nextInt(expected.size());
            long time = expected.get(shown - 1).millis();
            long offset = expected.stream()
                    .limit(shown)
                    .filter(post -> post.millis() == time)
                    .count();
            assertThat(Blogger.idsOf(reader.get("/blog/of/follow?lastId=" + time + "&offset=" + offset)
                            .path("list")))
                    .as(where + ", after " + shown)
                    .isEqualTo(ids.stream().skip(shown).limit(2).toList());
        }
    }

    private void load(Cluster cluster, Blogger author, List<Long> times) {
        var ids = times.isEmpty() ? List.<Long>of() : author.load(cluster, times);
        IntStream.range(0, ids.size()).forEach(i -> posts.add(new Post(ids.get(i), author, times.get(i))));
    }

    private void toggle(Blogger reader, Blogger author) {
        var followed = followees.get(reader);
        reader.follow(author, !followed.remove(author) && followed.add(author));
    }

    private void delete(Post post) {
        post.author().api().delete("/blog/" + post.id()).data();
        posts.remove(post);
    }

    private static Post post(Blogger author) {
        long id = author.post();
        var time = OffsetDateTime.parse(
                author.get("/blog/" + id).path("createTime").asString());
        return new Post(id, author, time.toInstant().toEpochMilli());
    }
}
