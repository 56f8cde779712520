package linli.cli.cluster;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which processes make up a cluster, and what they need to find each other. */
record Topology(Home home, Tools tools, Apps apps, Ports ports) {
    MySql mysql() {
        return new MySql(home, tools, ports.mysql());
    }

    Redis redis() {
        return new Redis(home, tools, ports.redis());
    }

    RabbitMq rabbitmq() {
        return new RabbitMq(home, tools, ports);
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
        return Stream.<Node>of(mysql(), redis(), rabbitmq()).map(this::daemon).toList();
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

    boolean isAnyRunning() {
        return all().stream().anyMatch(Daemon::isRunning);
    }

    Daemon daemon(Node node) {
        return new Daemon(node, home, tools, Map.of());
    }
}
