package linli.cli.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which processes make up a cluster, and what they need to find each other. */
record Topology(Home home, Tools tools, Apps apps, Ports ports) {
    MySql mysql() {
        return new MySql(home, tools, ports.mysql());
    }

    Layout layout() {
        return Layout.of(home);
    }

    RedisGroup redis() {
        return new RedisGroup(this, layout().redis());
    }

    List<RabbitMq> brokers() {
        int count = layout().brokers();
        return IntStream.rangeClosed(1, count)
                .mapToObj(n -> new RabbitMq(home, tools, ports, n, count))
                .toList();
    }

    /** Or the first, if none is. */
    <N extends Node> N firstRunning(List<N> nodes) {
        return nodes.stream()
                .filter(node -> daemon(node).isRunning())
                .findFirst()
                .orElse(nodes.getFirst());
    }

    String secret() {
        return home.secret("cluster");
    }

    int replicasOfEach() {
        return home.setting("replicas").map(Integer::parseInt).orElse(1);
    }

    List<Replica> replicas() {
        int count = replicasOfEach();
        return Service.ALL.stream()
                .flatMap(service -> IntStream.rangeClosed(1, count).mapToObj(n -> new Replica(this, service, n)))
                .toList();
    }

    List<Daemon> servers() {
        return Stream.<List<? extends Node>>of(List.of(mysql()), redis().nodes(), redis().sentinels(), brokers())
                .<Node>flatMap(List::stream)
                .map(this::daemon)
                .toList();
    }

    List<Daemon> services() {
        return replicas().stream().map(this::daemon).toList();
    }

    List<Daemon> all() {
        return Stream.concat(servers().stream(), services().stream()).toList();
    }

    /** The server or the replica of that name, or all replicas of that service. Never empty. */
    List<Daemon> named(String name) {
        List<Daemon> found = all().stream()
                .filter(daemon ->
                        daemon.node().name().equals(name) || daemon.node().id().equals(name))
                .toList();
        if (found.isEmpty()) {
            List<String> names = all().stream()
                    .map(daemon -> daemon.node().name())
                    .distinct()
                    .toList();
            throw new ClusterException(
                    "No process is called " + name + ". Choose from " + String.join(", ", names) + ".");
        }
        return found;
    }

    List<Daemon> named(String[] names) {
        return Stream.of(names).flatMap(name -> named(name).stream()).distinct().toList();
    }

    /** The first process of each name, then the second of each, and so on. */
    static List<Daemon> byReplicaNumber(List<Daemon> daemons) {
        var seen = new HashMap<String, Integer>();
        var waves = new TreeMap<Integer, List<Daemon>>();
        for (Daemon daemon : daemons) {
            waves.computeIfAbsent(seen.merge(daemon.node().name(), 1, Integer::sum), _ -> new ArrayList<>())
                    .add(daemon);
        }
        return waves.values().stream().flatMap(List::stream).toList();
    }

    boolean isAnyRunning() {
        return all().stream().anyMatch(Daemon::isRunning);
    }

    Daemon daemon(Node node) {
        return new Daemon(node, home, tools, Map.of());
    }
}
