package linli.system.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import linli.cli.cluster.Cluster;
import linli.system.harness.Servers;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs the walks in {@code web/walks}, which drive a real Chromium. */
@SystemTest
class BrowserIT {
    private static final String HOW_TO_GET_ONE = "The browser walks are skipped: there is no Chromium. "
            + "Install it (apt-get install chromium), or set LINLI_CHROMIUM to Chrome's program.";

    /** These follow one person through a whole task. The other walks each cover one topic on many pages. */
    private static final String TASKS = "admin|author|buyer|chain|merchant|onboarding|till";

    private final Cluster cluster;
    private final Town town;

    BrowserIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
    }

    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void eachRoleDoesItsTasksOnThePages() throws Exception {
        try (var broker = Servers.broker(cluster);
                var channel = broker.createChannel()) {
            channel.confirmSelect();
            channel.basicPublish("", "linli.claims", null, "a message for the admin".getBytes(StandardCharsets.UTF_8));
            channel.waitForConfirmsOrDie();
        }

        walkAllBut("!(" + TASKS + ")");
    }

    @Test
    @Tag("slow")
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void thePagesHoldUpInEachTopic() throws Exception {
        walkAllBut("@(" + TASKS + ")");
    }

    private void walkAllBut(String pattern) throws Exception {
        // The walks register over a hundred people by SMS, and earlier tests may have used up the hour's codes.
        cluster.redis("del", "attempts:{code}:address:127.0.0.1");
        var settings = Map.of(
                "LINLI_CHROMIUM", chromium(),
                "LINLI_URL", cluster.url().toString(),
                "LINLI_HOME", cluster.home().toString(),
                "LINLI_ADMIN_TOKEN", town.admin().token(),
                "NO_COLOR", "1");

        String report = new Program(cluster.root(), settings)
                .run("sh", "web/npm", "run", "walks", "--", "--exclude", "walks/" + pattern + ".test.ts");

        assertThat(report).containsPattern("Tests +[1-9]\\d* passed");
    }

    private static String chromium() {
        return Optional.ofNullable(System.getenv("LINLI_CHROMIUM"))
                .or(() -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                                .map(name -> Path.of(folder, name)))
                        .filter(Files::isExecutable)
                        .map(Path::toString)
                        .findFirst())
                .orElseGet(() -> {
                    // Maven counts skipped tests without saying why.
                    System.err.println(HOW_TO_GET_ONE);
                    return abort(HOW_TO_GET_ONE);
                });
    }
}
