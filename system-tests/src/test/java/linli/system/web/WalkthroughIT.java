package linli.system.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import linli.cli.cluster.Cluster;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SystemTest
class WalkthroughIT {
    @Test
    void theWalkThroughPrintsWhatItSaysItDoes(Cluster cluster, @TempDir Path folder) throws Exception {
        String page = Files.readString(cluster.root().resolve("docs/walkthrough.md"));
        String script = found("(?s)```sh\n(.*?)```", page).collect(joining());
        // The real script would start a build under the running tests.
        Path linli = Files.writeString(folder.resolve("linli"), """
                #!/bin/sh
                exec "$JAVA" -Dlinli.root="$ROOT" -jar "$ROOT/deploy/cli/target/cli-runnable.jar" "$@"
                """);
        Files.setPosixFilePermissions(linli, PosixFilePermissions.fromString("rwx------"));
        var settings = Map.of(
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "ROOT", cluster.root().toString(),
                "LINLI_HOME", cluster.home().toString(),
                "LINLI_PORT", "" + cluster.url().getPort(),
                "no_proxy", "127.0.0.1");

        String printed = new Program(folder, settings).run("sh", "-euc", script);

        assertThat(printed).containsSubsequence(found("# → (.*)", script).toList());
    }

    @Test
    void theProgramWithAKeyPrintsWhatItSaysItDoes(Cluster cluster, Town town, @TempDir Path folder) throws Exception {
        String script = found(
                        "(?s)```sh\n(.*?)```", Files.readString(cluster.root().resolve("docs/merchants.md")))
                .collect(joining());
        Merchant merchant = town.newMerchant();
        Person buyer = town.newBuyer();
        buyer.api().with("Idempotency-Key", "fill").post("/wallet/play-money").data();
        String orderId = buyer.buy(merchant.openSale(1, Map.of("payValue", 1)));
        buyer.api()
                .post("/voucher-order/" + orderId + "/pay", Map.of("payType", 1))
                .data();
        var settings = Map.of(
                "api",
                "http://127.0.0.1:" + cluster.url().getPort() + "/api/v1",
                "owner",
                merchant.person().token(),
                "shop",
                "" + merchant.shopId(),
                "code",
                buyer.order(orderId).data().path("redeemCode").asString(),
                "no_proxy",
                "127.0.0.1");

        String printed = new Program(folder, settings).run("sh", "-euc", script);

        assertThat(printed).containsSubsequence(found("# → (.*)", script).toList());
    }

    private static Stream<String> found(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
    }
}
