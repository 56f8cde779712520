package linli.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.cluster.Cluster;
import linli.system.harness.Cli;
import linli.system.harness.Eventually;
import linli.system.harness.Nacos;
import linli.system.harness.PrivateCluster;
import org.jspecify.annotations.Nullable;

/**
 * Runs containers as plain processes, beside real servers that have the secrets and accounts of {@code make-secrets}.
 * A process gets its container's command and variables and no others, with addresses moved to loopback and paths to
 * folders here.
 */
final class Stage implements AutoCloseable {
    private static final Pattern ADDRESS_VARIABLE = Pattern.compile(".*_(HOST|URL|ENDPOINT|MYSQL|NACOS|PROXIES)");
    private static final Pattern CONTAINER_PATH =
            Pattern.compile("(?<=^|[=:])(/app|/tmp|/secrets|/var/lib/linli|/etc/linli)(?=/|$)");
    private static final String HOME = "/var/lib/linli";

    private final PrivateCluster servers;
    private final Cluster cluster;
    private @Nullable Nacos nacos;
    private final Programs programs;
    private final Map<String, String> addresses = new HashMap<>();
    private final Map<String, Process> running = new LinkedHashMap<>();

    Stage(String name) {
        servers = PrivateCluster.named(name);
        cluster = servers.cluster();
        programs = new Programs(cluster.home().resolve("logs"));
        // Where the cluster looks for its own, so its servers take these.
        Programs.output("deploy/make-secrets", secretsFolder().toString());
    }

    /** The services get the ports that this cluster would give them. */
    Cluster cluster() {
        return cluster;
    }

    Programs programs() {
        return programs;
    }

    Map<String, String> secrets() throws IOException {
        var secrets = new HashMap<String, String>();
        try (var files = Files.newDirectoryStream(secretsFolder())) {
            for (Path file : files) {
                secrets.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return secrets;
    }

    /** What a variable's value becomes here. An address that was never moved fails the test before anything starts. */
    void move(String address, Object here) {
        addresses.put(address, here.toString());
    }

    /** {@code domain} follows each server's name in the settings. */
    void startServers(String domain) throws IOException {
        nacos = Nacos.start(cluster);
        cluster.start("mysql", "redis", "rabbitmq");
        cluster.sql("SELECT user FROM mysql.user WHERE user LIKE 'linli%'")
                .lines()
                .forEach(user -> cluster.sql("DROP USER %1$s@localhost; DROP DATABASE %1$s".formatted(user)));
        cluster.sql(secrets().get("accounts.sql"));
        move("mysql" + domain + ":3306", cluster.mysqlEndpoint().address());
        move("redis" + domain, cluster.redisEndpoint().address());
        move("rabbitmq" + domain, cluster.rabbitmqEndpoint().address());
        move("nacos" + domain + ":8848", Nacos.ADDRESS);
    }

    /** Returns when the image's own health check passes for all, and the gateway has found each service. */
    void start(List<Container> containers) throws IOException {
        for (Container container : containers) {
            running.put(
                    container.name(),
                    programs.start(
                            container.name(),
                            process(container, container.image().entrypoint())));
        }
        for (Container container : containers) {
            Eventually.await(programs.log(container.name()).toString())
                    .atMost(Duration.ofMinutes(4))
                    .pollInterval(Duration.ofSeconds(1))
                    .failFast(
                            "a service has ended",
                            () -> !running.values().stream().allMatch(Process::isAlive))
                    .until(() -> isHealthy(container));
        }
        for (String path : List.of("/shop-type/list", "/voucher/list/1", "/blog/hot")) {
            Eventually.await(path)
                    .until(() -> ApiClient.v1(cluster.url()).get(path).status() != 503);
        }
    }

    boolean isHealthy(Container container) {
        return Cli.resultOf(process(container, container.image().healthcheck())).exitCode() == 0;
    }

    /** Runs the container to its end. */
    Cli.Result run(Container container, String... arguments) {
        return Cli.resultOf(process(
                container,
                Stream.concat(container.image().entrypoint().stream(), Stream.of(arguments))
                        .toList()));
    }

    /** With SIGTERM, as an engine does. */
    void stopServices() {
        running.values().forEach(Process::destroy);
        Eventually.await("the services to end")
                .until(() -> running.values().stream().noneMatch(Process::isAlive));
    }

    /** Stands for what the container has at that path: a volume if it mounts one, or else its own read-only folder. */
    Path folder(Container container, String path) {
        boolean mounted = container.mounts().contains(path);
        if (path.equals("/app")) {
            return container.image().app();
        }
        if (mounted && path.equals("/secrets")) {
            return secretsFolder();
        }
        String owner = mounted && path.equals(HOME) ? "shared" : container.name();
        try {
            return Files.createDirectories(cluster.home().resolve("containers/" + owner + path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        programs.close();
        if (nacos != null) {
            nacos.close();
        }
        servers.close();
    }

    private ProcessBuilder process(Container container, List<String> command) {
        UnaryOperator<String> movePaths = text -> CONTAINER_PATH
                .matcher(text)
                .replaceAll(path ->
                        Matcher.quoteReplacement(folder(container, path.group()).toString()));
        // env finds the program on the container's PATH, which Java itself would not.
        var process = new ProcessBuilder(
                        Stream.concat(Stream.of("env"), command.stream().map(movePaths))
                                .toList())
                .directory(container.image().app().toFile());
        Map<String, String> environment = process.environment();
        environment.clear();
        environment.putAll(container.image().environment());
        environment.putAll(container.environment());
        environment.replaceAll((name, value) -> name.equals("PATH") ? value : movePaths.apply(value));
        Map.copyOf(environment).forEach((name, value) -> moveAddress(name, value, environment));
        if (environment.containsKey("SERVER_PORT")) {
            environment.put("SERVER_ADDRESS", "127.0.0.1");
            environment.put("MANAGEMENT_SERVER_ADDRESS", "127.0.0.1");
            environment.put(
                    "SERVER_PORT", "" + cluster.serviceUrl(container.name()).getPort());
            environment.put(
                    "MANAGEMENT_SERVER_PORT",
                    "" + cluster.managementUrl(container.name()).getPort());
        }
        // What the JVM would learn from the container, and a compiler that suits a short life.
        environment.put(
                "JDK_JAVA_OPTIONS",
                "-XX:MaxRAM=%d '-Duser.home=%s' '-Djava.io.tmpdir=%s' -XX:TieredStopAtLevel=1"
                        .formatted(container.memoryBytes(), folder(container, HOME), folder(container, "/tmp")));
        return process;
    }

    private void moveAddress(String name, String value, Map<String, String> environment) {
        if (!ADDRESS_VARIABLE.matcher(name).matches()) {
            return;
        }
        assertThat(addresses).as(name).containsKey(value);
        String here = addresses.get(value);
        if (name.endsWith("_HOST")) {
            environment.put(name, here.substring(0, here.indexOf(':')));
            environment.put(name.replace("_HOST", "_PORT"), here.substring(here.indexOf(':') + 1));
        } else {
            environment.put(name, here);
        }
    }

    private Path secretsFolder() {
        return cluster.home().resolve("secrets");
    }
}
