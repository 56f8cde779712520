package linli.cli.cluster;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;

/**
 * One JVM of a service. It learns of the servers, its peers and its secrets through its environment.
 *
 * @param number counts from 1
 */
record Replica(Topology topology, Service service, int number) implements Node {
    private static final int PROBE_TIMEOUT_MILLIS = 2000;

    @Override
    public String name() {
        return service.module();
    }

    @Override
    public String id() {
        return name() + "-" + number;
    }

    @Override
    public List<Integer> ports() {
        return List.of(httpPort(), managementPort());
    }

    @Override
    public ProcessBuilder prepare() throws IOException {
        Home home = topology.home();
        Path run = home.run(id());
        var command = new ArrayList<>(List.of(
                Apps.JAVA,
                "-Dcsp.sentinel.log.dir=" + run.resolve("sentinel"),
                "-DJM.LOG.PATH=" + run.resolve("nacos"),
                "-DJM.SNAPSHOT.PATH=" + run.resolve("nacos")));
        command.addAll(service.jvmFlags(topology.replicasOfEach()));
        command.addAll(List.of("-jar", topology.apps().extract(service).toString()));

        var jvm = new ProcessBuilder(command).directory(home.path().toFile());
        jvm.environment().putAll(environment());
        return jvm;
    }

    /** What it is given in addition to this command's own environment. */
    Map<String, String> environment() {
        var environment = new LinkedHashMap<String, String>();
        environment.put("LINLI_HOME", topology.home().path().toString());
        environment.put("LINLI_SECRET", topology.secret());
        environment.put("SERVER_ADDRESS", Ports.HOST);
        environment.put("SERVER_PORT", "" + httpPort());
        environment.put("MANAGEMENT_SERVER_ADDRESS", Ports.HOST);
        environment.put("MANAGEMENT_SERVER_PORT", "" + managementPort());
        environment.put(
                "MANAGEMENT_ENDPOINT_HEALTH_GROUP_SERVERS_INCLUDE",
                service.schema() == null ? "redis" : "db,redis,rabbit");
        addServers(environment);
        addDiscovery(environment);
        return environment;
    }

    @Override
    public boolean probe() throws IOException {
        return health("readiness") == HttpURLConnection.HTTP_OK;
    }

    /** A process that an older build started has no such group, and answers 404. */
    @Override
    public boolean probeConnections() throws IOException {
        return health("servers") != HttpURLConnection.HTTP_UNAVAILABLE;
    }

    private int health(String group) throws IOException {
        URI health = Ports.url(managementPort()).resolve("/actuator/health/" + group);
        var request = (HttpURLConnection) health.toURL().openConnection(Proxy.NO_PROXY);
        try {
            request.setConnectTimeout(PROBE_TIMEOUT_MILLIS);
            request.setReadTimeout(PROBE_TIMEOUT_MILLIS);
            return request.getResponseCode();
        } finally {
            request.disconnect();
        }
    }

    private void addServers(Map<String, String> environment) {
        String schema = service.schema();
        if (schema != null) {
            String address = topology.mysql().endpoint().address();
            environment.put("LINLI_MYSQL", address);
            // This MySQL listens only on loopback, where TLS would take a sixth of order-service's time for nothing.
            environment.put(
                    "SPRING_DATASOURCE_URL",
                    "jdbc:mysql://%s/%s?sslMode=DISABLED&allowPublicKeyRetrieval=true".formatted(address, schema));
            environment.put("LINLI_MYSQL_PASSWORD", topology.mysql().password(schema));
        }
        environment.putAll(topology.redis().variables());
        List<RabbitMq> brokers = topology.brokers();
        Endpoint rabbitmq = brokers.getFirst().endpoint();
        if (brokers.size() == 1) {
            environment.put("SPRING_RABBITMQ_HOST", rabbitmq.host());
            environment.put("SPRING_RABBITMQ_PORT", "" + rabbitmq.port());
        } else {
            environment.put(
                    "SPRING_RABBITMQ_ADDRESSES",
                    Endpoint.addresses(brokers.stream().map(RabbitMq::endpoint)));
        }
        environment.put("SPRING_RABBITMQ_USERNAME", rabbitmq.user());
        environment.put("SPRING_RABBITMQ_PASSWORD", rabbitmq.password());
    }

    private void addDiscovery(Map<String, String> environment) {
        Optional<String> nacos = Cluster.variable("LINLI_NACOS");
        if (nacos.isPresent()) {
            environment.put("LINLI_NACOS", nacos.get());
            environment.put("SPRING_PROFILES_ACTIVE", "local,nacos");
            return;
        }
        var instances = new LinkedHashMap<String, URI>();
        for (Replica peer : topology.replicas()) {
            String key = "spring.cloud.discovery.client.simple.instances.%s[%d].uri"
                    .formatted(peer.name(), peer.number() - 1);
            instances.put(key, Ports.url(peer.httpPort()));
        }
        environment.put("SPRING_PROFILES_ACTIVE", "local");
        environment.put("SPRING_APPLICATION_JSON", JsonMapper.shared().writeValueAsString(instances));
    }

    private int httpPort() {
        return topology.ports().http(service, number);
    }

    private int managementPort() {
        return topology.ports().management(service, number);
    }
}
