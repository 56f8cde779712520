package linli.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import linli.cli.cluster.Cluster;
import linli.system.harness.Cli;
import linli.system.harness.PrivateCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PackageIT {
    @Test
    void theDemoRunsFromAPackageUnpackedElsewhere(@TempDir Path elsewhere) throws IOException {
        try (var owned = PrivateCluster.named("package cluster")) {
            Cluster cluster = owned.cluster();
            String archive = elsewhere.resolve("linli.tar").toString();
            assertThat(Cli.on(cluster).run("package", archive).exitCode()).isZero();
            var unpack = new ProcessBuilder("tar", "-xf", archive).directory(elsewhere.toFile());
            assertThat(Cli.resultOf(unpack).exitCode()).isZero();

            Cli.Result demo = run(elsewhere, cluster, "demo");

            assertThat(demo.exitCode()).as(demo.err()).isZero();
            assertThat(demo.out()).contains("1,000 of 5,000 buyers won");
            assertThat(run(elsewhere, cluster, "test").err()).contains("need a checkout");
        }
    }

    private static Cli.Result run(Path folder, Cluster cluster, String command) {
        var linli = new ProcessBuilder(folder.resolve("linli/linli").toString(), command).directory(folder.toFile());
        linli.environment().put("LINLI_HOME", cluster.home().toString());
        linli.environment().put("LINLI_PORT", "" + cluster.url().getPort());
        return Cli.resultOf(linli);
    }
}
