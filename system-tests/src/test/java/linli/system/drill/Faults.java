package linli.system.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.cluster.Cluster;
import linli.system.harness.Eventually;
import linli.system.harness.Servers;

/** Every kind of fault. Those that need the {@link Rig} come last, since a later restart would undo it. */
final class Faults {
    static final List<String> SERVICES = Cluster.services();
    private static final List<String> SERVERS = List.of("mysql", "redis", "rabbitmq");

    /** Past the longest time-outs: 15 s for a reply of MySQL, and three of the broker's heartbeats. */
    private static final Duration LONG_PAUSE = Duration.ofSeconds(17);

    private static final Duration CLOCK_STEP = Duration.ofMinutes(10);

    /** Makes a fault ready to strike. */
    interface Kind {
        Fault setUp(Rig rig) throws IOException;
    }

    private Faults() {}

    static Map<String, Kind> all() {
        var kinds = new LinkedHashMap<String, Kind>();
        Stream.concat(SERVERS.stream(), SERVICES.stream())
                .forEach(name -> kinds.put("kill " + name, _ -> drill -> kill(drill, name)));
        Stream.concat(SERVERS.stream(), Stream.of("gateway", "voucher-service", "order-service"))
                .forEach(name -> kinds.put("pause " + name, _ -> drill -> pause(drill, name)));
        kinds.put("redis flushed", _ -> Faults::flush);
        kinds.put(
                "redis out of memory",
                _ -> drill -> between(
                        drill,
                        () -> drill.cluster().redis("config", "set", "maxmemory", "1"),
                        () -> drill.cluster().redis("config", "set", "maxmemory", "0")));
        kinds.put("redis from an old file", _ -> Faults::restoreOldRedis);
        kinds.put(
                "mysql read-only",
                _ -> drill -> between(
                        drill,
                        () -> drill.cluster().sql("SET GLOBAL read_only = ON"),
                        () -> drill.cluster().sql("SET GLOBAL read_only = OFF")));
        kinds.put(
                "rabbitmq blocks publishers",
                _ -> drill -> between(
                        drill,
                        () -> drill.cluster().rabbitmqctl("set_vm_memory_high_watermark", "0"),
                        () -> drill.cluster().rabbitmqctl("set_vm_memory_high_watermark", "0.6")));
        kinds.put("messages duplicated", _ -> Meddler::duplicate);
        kinds.put("messages reordered", _ -> Meddler::reorder);
        for (String name : List.of("redis", "voucher-service")) {
            kinds.put("clock step in " + name, rig -> {
                rig.giveOwnClock(name);
                return drill -> stepClock(drill, rig, name);
            });
        }
        for (String server : SERVERS) {
            for (var damage : Link.Damage.values()) {
                kinds.put(damage.name().toLowerCase(Locale.ROOT) + " link to " + server, rig -> {
                    rig.layLinks();
                    return drill -> damage(drill, rig.linkTo(server), damage);
                });
            }
        }
        return kinds;
    }

    static Duration aWhile(Drill drill) {
        return Duration.ofMillis(drill.random().nextInt(1200, 2500));
    }

    private static void kill(Drill drill, String name) throws InterruptedException {
        drill.cluster().kill(name);
        drill.goOnFor(Duration.ofMillis(drill.random().nextInt(1000)));
        drill.cluster().start(name);
    }

    /** Each outlasts a lock's lease and the gateway's wait for a service. One seed in four outlasts every time-out. */
    private static void pause(Drill drill, String name) throws InterruptedException {
        Runnable thaw = Servers.freeze(drill.cluster(), name);
        try {
            drill.goOnFor(drill.seed() % 4 == 1 ? LONG_PAUSE : aWhile(drill).plusSeconds(4));
        } finally {
            thaw.run();
        }
    }

    /** The gateway trusts a session for up to a second more, so some claims meet an empty Redis. */
    private static void flush(Drill drill) throws InterruptedException {
        drill.redisMayLoseData();
        between(drill, () -> drill.cluster().redis("flushall"), drill::logInAgain);
    }

    private static void restoreOldRedis(Drill drill) throws IOException, InterruptedException {
        drill.redisMayLoseData();
        var backup = OldRedis.take(drill.cluster());
        drill.goOnFor(aWhile(drill));
        backup.restore();
    }

    private static void damage(Drill drill, Link link, Link.Damage damage) throws InterruptedException {
        link.damage(damage);
        drill.goOnFor(aWhile(drill).plusSeconds(1));
        assertThat(link.mend()).as("packets or connections that were hit").isPositive();
    }

    /** Forwards and then back to the true time, which is a step backwards. */
    private static void stepClock(Drill drill, Rig rig, String name) throws IOException, InterruptedException {
        Instant stepped = Instant.now().plus(CLOCK_STEP);
        rig.setClock(name, CLOCK_STEP);
        try {
            Eventually.await("the step").until(() -> !timeIn(drill, name).isBefore(stepped));
            drill.goOnFor(Duration.ofMillis(drill.random().nextInt(500, 1000)));
        } finally {
            rig.setClock(name, Duration.ZERO);
        }
        Eventually.await("the step back").until(() -> timeIn(drill, name).isBefore(stepped));
    }

    /** A service shows its clock in the {@code Date} of any reply. */
    private static Instant timeIn(Drill drill, String name) {
        if (name.equals("redis")) {
            return Instant.ofEpochSecond(Long.parseLong(
                    drill.cluster().redis("time").lines().findFirst().orElseThrow()));
        }
        String date = ApiClient.at(drill.cluster().managementUrl(name))
                .get("/actuator/health/liveness")
                .header("Date")
                .orElseThrow();
        return Instant.from(DateTimeFormatter.RFC_1123_DATE_TIME.parse(date));
    }

    private static void between(Drill drill, Runnable fault, Runnable repair) throws InterruptedException {
        fault.run();
        try {
            drill.goOnFor(aWhile(drill));
        } finally {
            repair.run();
        }
    }
}
