package linli.system.drill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import linli.cli.cluster.Cluster;
import org.junit.jupiter.api.Assumptions;

/** Restarts processes behind links or with a clock of their own, once for all the drills that need it. */
final class Rig implements AutoCloseable {
    private final Map<String, Link> links = new HashMap<>();
    private final Set<String> withOwnClock = new HashSet<>();
    private final Cluster cluster;

    Rig(Cluster cluster) {
        this.cluster = cluster;
    }

    /** Makes every service reach every server through a link. */
    void layLinks() throws IOException {
        if (!links.isEmpty()) {
            return;
        }
        links.put("mysql", new Link(cluster.mysqlEndpoint()));
        links.put("redis", new Link(cluster.redisEndpoint()));
        links.put("rabbitmq", new Link(cluster.rabbitmqEndpoint()));
        var detour = Map.of(
                "LINLI_MYSQL", "127.0.0.1:" + linkTo("mysql").port(),
                "SPRING_DATA_REDIS_PORT", "" + linkTo("redis").port(),
                "SPRING_RABBITMQ_PORT", "" + linkTo("rabbitmq").port());
        cluster.restart(Faults.SERVICES, detour);
    }

    Link linkTo(String server) {
        return links.get(server);
    }

    /** Puts libfaketime between the process and the time of day. Its monotonic clock stays true, as in a real step. */
    void giveOwnClock(String process) throws IOException {
        Path library = libfaketime();
        if (!withOwnClock.add(process)) {
            return;
        }
        setClock(process, Duration.ZERO);

        cluster.restart(
                process,
                Map.of(
                        "LD_PRELOAD",
                        library.toString(),
                        "FAKETIME_TIMESTAMP_FILE",
                        clockOf(process).toString(),
                        "FAKETIME_CACHE_DURATION",
                        "1",
                        "FAKETIME_DONT_FAKE_MONOTONIC",
                        "1",
                        "FAKETIME_FORCE_MONOTONIC_FIX",
                        "0"));
    }

    /** It takes effect within two seconds. */
    void setClock(String process, Duration ahead) throws IOException {
        Files.writeString(clockOf(process), "%+d\n".formatted(ahead.toSeconds()));
    }

    /** Stops what it has rigged, which the next test starts afresh. */
    @Override
    public void close() throws IOException {
        withOwnClock.forEach(cluster::stop);
        if (!links.isEmpty()) {
            Faults.SERVICES.forEach(cluster::kill);
        }
        for (Link link : links.values()) {
            link.close();
        }
    }

    /** The system's, since conda-forge's 0.9.8 makes every timed wait of a JVM spin. Without it the test is skipped. */
    private static Path libfaketime() throws IOException {
        try (var folders = Files.list(Path.of("/usr/lib"))) {
            return folders.map(folder -> folder.resolve("faketime/libfaketimeMT.so.1"))
                    .filter(Files::exists)
                    .findFirst()
                    .orElseGet(
                            () -> Assumptions.abort("A clock step needs the package libfaketime of Debian or Ubuntu"));
        }
    }

    private Path clockOf(String process) {
        return cluster.home().resolve(process + ".clock");
    }
}
