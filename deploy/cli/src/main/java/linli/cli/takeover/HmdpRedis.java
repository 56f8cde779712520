package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.params.ScanParams;
import redis.clients.jedis.resps.ScanResult;

/** What hmdp keeps only in Redis: who liked which post, and check-ins. It is read a page at a time, and never written. */
final class HmdpRedis implements AutoCloseable {
    private static final int PAGE = 1000;
    private static final int DEFAULT_PORT = 6379;
    private static final int TIMEOUT_MILLIS = 10_000;
    private static final Pattern LIKES = Pattern.compile("blog:liked:(\\d{1,18})");

    /** Where hmdp stores a member as JSON, it is in quotes. */
    private static final Pattern MEMBER = Pattern.compile("\"?(\\d{1,18})\"?");

    private static final String YEAR = "(?<year>20\\d\\d)";
    private static final String MONTH = "(?<month>0[1-9]|1[0-2])";

    /** The course's own form, and that of a popular fork. */
    private static final List<Pattern> CHECK_INS = List.of(
            Pattern.compile("sign:(?<user>\\d{1,18}):" + YEAR + ":?" + MONTH),
            Pattern.compile("sign:" + YEAR + ":" + MONTH + ":(?<user>\\d{1,18})"));

    private interface PageHandler<T> {
        void handle(List<T> page) throws SQLException;
    }

    private final Jedis redis;

    private HmdpRedis(Jedis redis) {
        this.redis = redis;
    }

    static HmdpRedis at(String typed) {
        try {
            var redis = new Jedis(address(typed), TIMEOUT_MILLIS);
            if (redis.info("cluster").contains("cluster_enabled:1")) {
                redis.close();
                throw new ImportException(
                        "--redis names a node of a Redis Cluster, which holds only some of the keys.");
            }
            return new HmdpRedis(redis);
        } catch (JedisException e) {
            throw unreadable(e);
        }
    }

    void copyTo(Sql stage) throws SQLException {
        Progress.say("Reading Redis");
        // A scan may return a key twice.
        try (var likes = stage.batch("INSERT IGNORE INTO redis_liked", List.of("blog_id", "user_id", "at"), "");
                var days = stage.batch("INSERT IGNORE INTO redis_sign", List.of("user_id", "date"), "");
                var others = stage.batch("INSERT IGNORE INTO checked_redis_other", List.of("name", "skipped"), "")) {
            scan(cursor -> redis.scan(cursor, page().match("blog:liked:*")), keys -> {
                for (String key : keys) {
                    copyLikes(key, likes, others);
                }
            });
            scan(cursor -> redis.scan(cursor, page().match("sign:*")), keys -> copyCheckIns(keys, days, others));
        } catch (JedisException e) {
            throw unreadable(e);
        }
        // They cannot be added by a second run.
        if (stage.number("SELECT EXISTS (TABLE redis_liked) OR EXISTS (TABLE redis_sign)") == 0) {
            throw new ImportException("The Redis of --redis holds no like and no check-in, so nothing was written."
                    + " Check the database number at the end of its address, or leave --redis out.");
        }
    }

    @Override
    public void close() {
        redis.close();
    }

    private void copyLikes(String key, Sql.Batch likes, Sql.Batch others) throws SQLException {
        record Like(String member, double at) {}
        var post = LIKES.matcher(key);
        PageHandler<Like> copy = page -> {
            for (var like : page) {
                var user = MEMBER.matcher(like.member());
                if (user.matches() && Double.isFinite(like.at())) {
                    likes.add(post.group(1), user.group(1), Double.toString(like.at()));
                } else {
                    others.add(key + " " + like.member(), "it is not a user's like");
                }
            }
        };
        switch (post.matches() ? redis.type(key) : "") {
            case "zset" ->
                scan(
                        cursor -> redis.zscan(key, cursor, page()),
                        page -> copy.handle(page.stream()
                                .map(it -> new Like(it.getElement(), it.getScore()))
                                .toList()));
            // As the course has it before it puts likes in order.
            case "set" ->
                scan(
                        cursor -> redis.sscan(key, cursor, page()),
                        page -> copy.handle(
                                page.stream().map(it -> new Like(it, 0)).toList()));
            default -> others.add(key, "it is not a set of a post's likes");
        }
    }

    private void copyCheckIns(List<String> keys, Sql.Batch days, Sql.Batch others) throws SQLException {
        var bitmaps = redis.mget(keys.stream().map(key -> key.getBytes(UTF_8)).toArray(byte[][]::new));
        for (int i = 0; i < keys.size(); i++) {
            String key = keys.get(i);
            byte[] bitmap = bitmaps.get(i);
            var readings = CHECK_INS.stream()
                    .map(form -> form.matcher(key))
                    .filter(Matcher::matches)
                    .toList();
            if (readings.isEmpty() || bitmap == null) {
                others.add(key, "it is not one user's check-ins of one month");
                continue;
            }
            var parts = readings.getFirst();
            var month = YearMonth.parse(parts.group("year") + "-" + parts.group("month"));
            // Redis counts bits from the highest of the first byte.
            for (int bit = 0; bit < Math.min(month.lengthOfMonth(), 8L * bitmap.length); bit++) {
                if ((bitmap[bit / 8] & (0x80 >> (bit % 8))) != 0) {
                    days.add(parts.group("user"), month.atDay(bit + 1).toString());
                }
            }
        }
    }

    private static <T> void scan(Function<String, ScanResult<T>> pageAt, PageHandler<T> handler) throws SQLException {
        String cursor = ScanParams.SCAN_POINTER_START;
        do {
            var page = pageAt.apply(cursor);
            if (!page.getResult().isEmpty()) {
                handler.handle(page.getResult());
            }
            cursor = page.getCursor();
        } while (!cursor.equals(ScanParams.SCAN_POINTER_START));
    }

    private static ScanParams page() {
        return new ScanParams().count(PAGE);
    }

    /** No message quotes it, since it may hold a password. */
    private static URI address(String typed) {
        try {
            var uri = new URI(typed.contains("://") ? typed : "redis://" + typed);
            if (Stream.of("redis", "rediss").anyMatch(uri.getScheme()::equals)
                    && uri.getHost() != null
                    && uri.getPath().matches("/?\\d{0,4}")) {
                // redis-cli takes a lone word before the @ for the password.
                String account = uri.getRawUserInfo() == null
                        ? ""
                        : (uri.getRawUserInfo().contains(":") ? "" : ":") + uri.getRawUserInfo() + "@";
                int port = uri.getPort() < 0 ? DEFAULT_PORT : uri.getPort();
                return new URI(uri.getScheme() + "://" + account + uri.getHost() + ":" + port + uri.getPath());
            }
        } catch (URISyntaxException _) {
            // Refused below.
        }
        throw new ImportException(
                "--redis must be like redis://:PASSWORD@HOST:6379/0, with its password percent-encoded.");
    }

    private static ImportException unreadable(JedisException cause) {
        return new ImportException(
                "The Redis of --redis cannot be read, so nothing was written: " + cause.getMessage(), cause);
    }
}
