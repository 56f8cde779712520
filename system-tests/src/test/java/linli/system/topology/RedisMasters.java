package linli.system.topology;

import java.util.List;
import java.util.stream.Stream;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Status;
import linli.system.drill.Drill;
import linli.system.harness.Servers;

/** Takes a Redis master away in mid-sale, and brings it back only when the drill has passed without it. */
final class RedisMasters {
    private RedisMasters() {}

    static void kill(Cluster cluster, int port, long seed) throws Exception {
        String id = "redis-"
                + (nodes(cluster).stream().map(Status.Member::port).toList().indexOf(port) + 1);
        drill("kill a Redis master", cluster, seed, () -> cluster.kill(id));
        cluster.start(id);
    }

    /** Its connections stay open, as those of a machine do that has lost power. */
    static void freeze(Cluster cluster, int port, long seed) throws Exception {
        long pid = nodes(cluster).stream()
                .filter(node -> node.port() == port)
                .findAny()
                .orElseThrow()
                .pid();
        try {
            drill("freeze a Redis master", cluster, seed, () -> Servers.output("sh", "-c", "kill -STOP " + pid));
        } finally {
            Servers.output("sh", "-c", "kill -CONT " + pid);
        }
    }

    static List<Status.Member> nodes(Cluster cluster) {
        return cluster.status().processes().stream()
                .filter(process -> process.name().equals("redis"))
                .toList();
    }

    /** Sends a command to one node or sentinel. */
    static String ask(Cluster cluster, int port, String... command) {
        return cluster.redis(
                Stream.concat(Stream.of("-p", "" + port), Stream.of(command)).toArray(String[]::new));
    }

    private static void drill(String name, Cluster cluster, long seed, Runnable strike) throws Exception {
        Figures.of(name, Drill.run(cluster, seed, drill -> {
            drill.redisMayLoseData();
            strike.run();
        }));
    }
}
