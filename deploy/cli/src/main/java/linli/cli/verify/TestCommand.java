package linli.cli.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.ClusterException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "test", description = "Run the checks and tests, on a private cluster.")
public final class TestCommand implements Callable<Integer> {
    @Option(names = "--all", description = "Also run the slow drills.")
    private boolean all;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path root = Cluster.fromEnvironment().root();
        if (!Files.exists(root.resolve("pom.xml"))) {
            throw new ClusterException("The tests need a checkout, and " + root + " is a package.");
        }
        var maven = new ArrayList<>(
                List.of(System.getProperty("linli.mvn", "mvn"), "--batch-mode", "--no-transfer-progress", "verify"));
        if (all) {
            maven.add("-Pslow");
        }
        return new ProcessBuilder(maven)
                .directory(root.toFile())
                .inheritIO()
                .start()
                .waitFor();
    }
}
