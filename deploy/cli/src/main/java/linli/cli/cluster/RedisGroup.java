package linli.cli.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import linli.cli.cluster.Layout.RedisMode;

/** The Redis processes of a layout, and how their clients find them. */
record RedisGroup(Topology topology, RedisMode mode) {

    List<Redis> nodes() {
        return IntStream.rangeClosed(1, mode.nodes)
                .mapToObj(n -> new Redis(topology.home(), topology.tools(), topology.ports(), mode, n))
                .toList();
    }

    List<RedisSentinel> sentinels() {
        return IntStream.rangeClosed(1, mode.sentinels)
                .mapToObj(n -> new RedisSentinel(topology.home(), topology.tools(), topology.ports(), n))
                .toList();
    }

    /** Where to send a command: the master that the sentinels name, or any node of a cluster. */
    Redis entrance() {
        if (mode != RedisMode.SENTINEL) {
            return topology.firstRunning(nodes());
        }
        int port = topology.firstRunning(sentinels()).portOfMaster();
        return nodes().stream()
                .filter(node -> node.endpoint().port() == port)
                .findAny()
                .orElseThrow();
    }

    /** All that a service is told of Redis. */
    Map<String, String> variables() {
        Endpoint first = nodes().getFirst().endpoint();
        var variables = new HashMap<>(
                switch (mode) {
                    case SINGLE ->
                        Map.of("SPRING_DATA_REDIS_HOST", first.host(), "SPRING_DATA_REDIS_PORT", "" + first.port());
                    case SENTINEL ->
                        Map.of(
                                "SPRING_DATA_REDIS_SENTINEL_MASTER", RedisSentinel.MASTER,
                                "SPRING_DATA_REDIS_SENTINEL_NODES",
                                        Endpoint.addresses(sentinels().stream().map(RedisSentinel::endpoint)),
                                "SPRING_DATA_REDIS_SENTINEL_PASSWORD", first.password());
                    case CLUSTER ->
                        Map.of(
                                "SPRING_DATA_REDIS_CLUSTER_NODES",
                                Endpoint.addresses(nodes().stream().map(Redis::endpoint)));
                });
        variables.put("SPRING_DATA_REDIS_PASSWORD", first.password());
        return variables;
    }

    /** Makes a Redis Cluster of running nodes that have not met. */
    void form() {
        Redis first = nodes().getFirst();
        if (mode != RedisMode.CLUSTER
                || Tools.output("redis-cli", first.client(List.of("cluster", "nodes")))
                                .lines()
                                .count()
                        > 1) {
            return;
        }
        var create = new ArrayList<>(List.of("--cluster", "create"));
        nodes().forEach(node -> create.add(node.endpoint().address()));
        create.addAll(List.of("--cluster-replicas", "1", "--cluster-yes"));
        Tools.output("Forming the Redis Cluster", first.client(create));
    }
}
