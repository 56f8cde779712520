package linli.system.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Layout;
import linli.system.harness.OwnCluster;
import linli.system.harness.Servers;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A slow sale that goes on for {@code -Dlinli.soak.minutes}, and leaves nothing growing. Every reading goes to {@code
 * target/soak.tsv}. The first quarter is for warming up.
 */
@Tag("slow")
class SoakIT {
    private static final Duration LENGTH = Duration.ofMinutes(Long.getLong("linli.soak.minutes", 20));
    private static final Duration PACE = Duration.ofSeconds(2);
    private static final int READINGS = 8;

    /** Its own, so that it can run beside the drills. */
    @RegisterExtension
    static final OwnCluster OWN = new OwnCluster("soak cluster", Layout.SINGLE, 1);

    /** {@code noise} is how far a reading moves by itself, as pools breathe and caches turn over. */
    private record Gauge(String name, long noise, LongSupplier read) {}

    @Test
    @Timeout(value = 24, unit = TimeUnit.HOURS)
    void nothingGrows() throws Exception {
        Cluster cluster = OWN.cluster();
        List<Gauge> gauges = gaugesOf(cluster);
        var readings = new LinkedHashMap<Gauge, List<Long>>();

        Drill.Result result = Drill.run(cluster, 1, PACE, drill -> {
            for (int i = 0; i < READINGS; i++) {
                drill.goOnFor(LENGTH.dividedBy(READINGS));
                gauges.forEach(gauge -> readings.computeIfAbsent(gauge, _ -> new ArrayList<>())
                        .add(gauge.read().getAsLong()));
            }
        });

        var lines = new ArrayList<>(List.of(
                "requests\t" + result.exchanges().size(),
                "orders\t" + result.orders(),
                "failed\t" + result.failures().size()));
        readings.forEach((gauge, values) -> lines.add(
                gauge.name() + "\t" + values.stream().map(String::valueOf).collect(Collectors.joining("\t"))));
        Files.write(Path.of("target/soak.tsv"), lines);
        assertThat(readings)
                .allSatisfy((gauge, values) -> assertThat(Collections.min(values.subList(READINGS - 2, READINGS)))
                        .as("%s: %s", gauge.name(), values)
                        .isLessThanOrEqualTo(Collections.max(values.subList(1, 3)) + gauge.noise()));
    }

    private static List<Gauge> gaugesOf(Cluster cluster) {
        var gauges = new ArrayList<Gauge>();
        for (String service : Faults.SERVICES) {
            long pid = Servers.pidOf(cluster, service);
            gauges.add(new Gauge(service + " live heap KB", 2048, () -> liveBytes(pid) / 1024));
            gauges.add(new Gauge(
                    service + " open files and sockets",
                    16,
                    () -> Path.of("/proc/" + pid + "/fd").toFile().list().length));
        }
        String outboxes = cluster.sql("SELECT table_schema FROM information_schema.tables WHERE table_name = 'outbox'")
                .lines()
                .map(schema -> "(SELECT COUNT(*) FROM " + schema + ".outbox)")
                .collect(Collectors.joining(" + ", "SELECT ", ""));
        gauges.add(new Gauge("outbox rows", 5, () -> Long.parseLong(cluster.sql(outboxes))));
        gauges.add(new Gauge(
                "MySQL connections",
                10,
                () -> cluster.sql("SHOW PROCESSLIST").lines().count()));
        gauges.add(new Gauge(
                "Redis connections",
                5,
                () -> cluster.redis("client", "list").lines().count()));
        gauges.add(new Gauge("Redis keys", 30, () -> keysButPosts(cluster)));
        gauges.add(new Gauge(
                "Redis memory KB",
                1024,
                () -> Long.parseLong(cluster.redis("info", "memory").replaceFirst("(?s).*?used_memory:(\\d+).*", "$1"))
                        / 1024));
        return gauges;
    }

    /** New posts stay cached for longer than the soak lasts. */
    private static long keysButPosts(Cluster cluster) {
        String posts = cluster.redis("keys", "cache:{post}:*");
        return Long.parseLong(cluster.redis("dbsize")) - posts.lines().count();
    }

    /** The histogram follows a full collection, and ends with its total. */
    private static long liveBytes(long pid) {
        String histogram = Servers.output(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(), "" + pid, "GC.class_histogram");
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
    }
}
