package linli.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import linli.cli.client.ApiClient;
import linli.cli.client.Catalog;
import linli.cli.cluster.Cluster;
import linli.system.harness.Claims;
import linli.system.harness.Cli;
import linli.system.harness.Eventually;
import linli.system.harness.LoopbackOnly;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The real jars, with the environment that each Kubernetes overlay renders. */
@Tag("slow")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class OverlaysIT {
    private static final Map<String, String> ADMIN =
            Map.of("phone", "13900139000", "password", "a long first password");
    private static final String CLIENT = "203.0.113.9";

    private final String seaweedfs = Programs.installed("s3", "weed");
    private final Overlay trial = Overlay.render("trial");
    private final Overlay production = Overlay.render("production");

    @Test
    @ExtendWith(LoopbackOnly.class)
    void inTheTrialANewcomerRunsTheDemoAndLogsIn() throws IOException {
        Map.of("mysql", 3306, "redis", 6379, "rabbitmq", 5672, "nacos", 8848, "seaweedfs", 8333, "gateway", 8080)
                .forEach((name, port) -> assertThat(trial.find("Service", name)
                                .at("/spec/ports/0/port")
                                .asInt())
                        .isEqualTo(port));
        try (var stage = new Stage("trial")) {
            var secrets = Map.of("linli", stage.secrets());
            stage.startServers("");
            stage.move("http://seaweedfs:8333", startStore(stage));
            stage.move("http://gateway:8080", stage.cluster().url());
            stage.move("http://127.0.0.1:8080", stage.cluster().serviceUrl("user-service"));
            stage.start(servicesOf(trial, secrets));

            new Newcomer(stage, trial.container("user-service", "cli", secrets)).runsTheDemoAndLogsIn();
        }
    }

    @Test
    @ExtendWith(LoopbackOnly.class)
    void productionSellsWithoutTheDevelopmentAidsAndOutlivesItsServers() throws IOException {
        try (var stage = new Stage("production")) {
            Cluster cluster = stage.cluster();
            var firstAdmin =
                    Map.of("LINLI_ADMIN_PHONE", ADMIN.get("phone"), "LINLI_ADMIN_PASSWORD", ADMIN.get("password"));
            List<Container> services =
                    servicesOf(production, Map.of("linli", stage.secrets(), "linli-admin", firstAdmin));
            stage.startServers(".example.com");
            stage.move("https://s3.example.com", startStore(stage));
            stage.move("10.0.0.0/8", "127.0.0.1");
            stage.start(services);

            ApiClient ingress = ApiClient.v1(cluster.url()).with("X-Forwarded-For", CLIENT);
            String token = ingress.post("/user/login", ADMIN).data().asString();
            assertThat(cluster.redis("keys", "attempts:*address:*")).endsWith(CLIENT);
            sellsAVoucher(ingress.as(token));
            Newcomer.uploadsAPicture(ingress.as(token), cluster);
            auditsWithAToken(stage, token);
            offersNoAids(cluster);
            passesItsProbesWithoutServers(cluster, services);

            stage.stopServices();
            for (Container service : services) {
                assertThat(stage.folder(service, "/var/lib/linli"))
                        .as("read-only there")
                        .isEmptyDirectory();
                assertThat(service.image().app().toFile().list()).containsOnly("app.jar", "lib");
                assertThat(messagesOf(stage.programs().log(service.name()))).contains("Graceful shutdown complete");
            }
        }
    }

    @Test
    void productionRefusesToStartWithoutItsSecrets() throws IOException {
        try (var stage = new Stage("no-secrets")) {
            var blanks = stage.secrets();
            blanks.replaceAll((_, _) -> "");
            List.of(
                            "mysql.example.com:3306",
                            "redis.example.com",
                            "rabbitmq.example.com",
                            "nacos.example.com:8848",
                            "10.0.0.0/8")
                    .forEach(address -> stage.move(
                            address,
                            "127.0.0.1:" + stage.cluster().mysqlEndpoint().port()));
            Container gateway = production.container("gateway", "app", Map.of("linli", blanks));
            Container service = production.container("order-service", "app", Map.of("linli", blanks));
            // Unset for the one, and empty for the other.
            service.environment().values().removeIf(String::isEmpty);

            assertRefused(stage.run(gateway), "Set LINLI_SECRET, SPRING_DATA_REDIS_PASSWORD\"");
            assertRefused(
                    stage.run(service),
                    "Set LINLI_SECRET, SPRING_DATA_REDIS_PASSWORD, LINLI_MYSQL_PASSWORD, SPRING_RABBITMQ_PASSWORD\"");
        }
    }

    private static void assertRefused(Cli.Result start, String reason) {
        assertThat(start.out()).contains(reason);
        assertThat(start.exitCode()).isOne();
    }

    private static List<Container> servicesOf(Overlay overlay, Map<String, Map<String, String>> secrets) {
        return Container.SERVICES.stream()
                .map(name -> overlay.container(name, "app", secrets))
                .toList();
    }

    private static void sellsAVoucher(ApiClient admin) {
        var catalog = new Catalog(admin);
        long sale = catalog.openSale(
                catalog.addShop(Town.shopRequest()), new Catalog.Offer("午市双人餐", 100, 200), 1, Duration.ofHours(1));
        String order = Claims.orderIdOf(admin.post("/voucher-order/seckill/" + sale));
        Eventually.await("the order")
                .until(() -> admin.get("/voucher-order/" + order)
                        .json()
                        .at("/data/status")
                        .asString("")
                        .equals("UNPAID"));
    }

    private static void auditsWithAToken(Stage stage, String token) {
        stage.move("https://linli.example.com", stage.cluster().url());
        var environment = Map.of("LINLI_URL", "https://linli.example.com", "LINLI_TOKEN", token);
        Cli.Result audit =
                stage.run(new Container("cli", Image.of("cli", ""), environment, Set.of(), 1 << 30), "audit");
        assertThat(audit.out()).as(audit.err()).contains("1 orders: ok");
    }

    private static void offersNoAids(Cluster cluster) {
        ApiClient users = ApiClient.at(cluster.serviceUrl("user-service")).with("Linli-Secret", cluster.secret());
        assertThat(users.post("/internal/dev/admin-token").status()).isEqualTo(404);
        assertThat(users.post("/internal/dev/tokens?count=1").status()).isEqualTo(404);
        assertThat(ApiClient.v1(cluster.url())
                        .post("/user/code?phone=13800138000")
                        .success())
                .as("a code, with no SMS account")
                .isFalse();
        assertThat(cluster.sql("SELECT COUNT(*) FROM linli_shop.shop"))
                .as("no demo data")
                .isEqualTo("1");
    }

    private void passesItsProbesWithoutServers(Cluster cluster, List<Container> services) {
        List.of("rabbitmq", "redis", "mysql").forEach(cluster::kill);
        for (Container service : services) {
            JsonNode spec = production.spec("Deployment", service.name(), "app");
            Map<String, String> image = service.image().environment();
            assertThat(spec.path("ports")
                            .valueStream()
                            .map(port -> port.path("name").asString() + " " + port.path("containerPort")))
                    .containsOnly(
                            "http " + image.get("SERVER_PORT"), "management " + image.get("MANAGEMENT_SERVER_PORT"));
            assertThat(spec.findValues("httpGet")).hasSize(3).allSatisfy(probe -> {
                assertThat(probe.path("port").asString()).isEqualTo("management");
                assertThat(ApiClient.at(cluster.managementUrl(service.name()))
                                .get(probe.path("path").asString())
                                .status())
                        .isEqualTo(200);
            });
        }
    }

    /** Every line must be JSON, but for the launcher's note of the options that the stage adds, and Sentinel's greeting. */
    private static List<String> messagesOf(Path log) throws IOException {
        var lines = Files.readAllLines(log).stream()
                .filter(line -> !line.startsWith("NOTE: Picked up") && !line.startsWith("INFO: Sentinel"))
                .toList();
        assertThat(lines).as(log.toString()).allMatch(line -> line.startsWith("{"));
        return lines.stream()
                .map(line -> JsonMapper.shared().readTree(line).path("message").asString(""))
                .toList();
    }

    /** The trial's own SeaweedFS, with its arguments and keys. */
    private String startStore(Stage stage) throws IOException {
        JsonNode spec = trial.spec("StatefulSet", "seaweedfs", "server");
        Path data = Files.createDirectories(stage.cluster().home().resolve("seaweedfs"));
        var command = new ArrayList<>(List.of(seaweedfs));
        spec.path("args").forEach(argument -> command.add(argument.asString()));
        var keys = trial.environmentOf(spec, Map.of("linli", stage.secrets()));
        return Seaweed.start(stage.programs(), data, command, keys).url().toString();
    }
}
