package linli.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import linli.system.harness.LoopbackOnly;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("slow")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class ComposeIT {
    private final Compose compose = Compose.render();

    @Test
    void onlyTheGatewayIsPublishedAndOnlyOnLoopback() {
        var published = new ArrayList<String>();
        compose.services()
                .forEachEntry((name, service) -> service.path("ports")
                        .forEach(port -> published.add("%s %s:%s:%s %s"
                                .formatted(
                                        name,
                                        port.path("host_ip").asString(),
                                        port.path("published").asString(),
                                        port.path("target"),
                                        service.path("profiles"))
                                .strip())));

        String port = compose.container("gateway").image().environment().get("SERVER_PORT");
        assertThat(published)
                .containsExactly("gateway 127.0.0.1:8081:" + port, "grafana 127.0.0.1:3000:3000 [\"monitoring\"]");
    }

    @Test
    void imagesArePinnedAndBoundFilesExist() {
        assertThat(compose.services().findValuesAsString("image"))
                .isNotEmpty()
                .allMatch(image -> image.matches(".+:v?\\d+\\.\\d+\\.\\d+"));
        assertThat(compose.services().findValuesAsString("source"))
                .filteredOn(source -> source.startsWith("/"))
                .isNotEmpty()
                .allMatch(source -> Files.isRegularFile(Path.of(source)));
    }

    @Test
    void aSecondStartKeepsTheSecrets() throws IOException {
        try (var stage = new Stage("compose-secrets")) {
            Map<String, String> first = stage.secrets();
            Programs.output(
                    "deploy/make-secrets",
                    stage.cluster().home().resolve("secrets").toString());

            assertThat(stage.secrets()).isEqualTo(first);
            assertThat(first.values()).doesNotHaveDuplicates().allMatch(secret -> secret.length() >= 64);
        }
    }

    @Test
    @ExtendWith(LoopbackOnly.class)
    void aNewcomerRunsTheDemoAndLogsIn() throws IOException {
        try (var stage = new Stage("compose")) {
            stage.startServers("");
            Programs.output(
                    "sh",
                    "-c",
                    compose.services().at("/nacos/healthcheck/test/1").asString());
            stage.move("http://gateway:8080", stage.cluster().url());
            stage.move("http://user-service:8080", stage.cluster().serviceUrl("user-service"));
            assertThat(stage.isHealthy(compose.container("gateway"))).isFalse();
            stage.start(Container.SERVICES.stream().map(compose::container).toList());

            Container cli = compose.container("cli");
            new Newcomer(stage, cli).runsTheDemoAndLogsIn();

            assertThat(stage.folder(cli, "/var/lib/linli").resolve("images"))
                    .as("pictures, on the volume")
                    .isNotEmptyDirectory();
            assertThat(stage.run(cli, "down").err()).contains("LINLI_URL");
        }
    }
}
