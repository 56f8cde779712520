package linli.cli.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import linli.cli.cluster.Cluster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "test", description = "Run the checks and tests, on a private cluster.")
public final class TestCommand implements Callable<Integer> {
    @Option(names = "--all", description = "Also run the slow drills.")
    private boolean all;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var maven = new ArrayList<>(
                List.of(System.getProperty("linli.mvn", "mvn"), "--batch-mode", "--no-transfer-progress", "verify"));
        if (all) {
            maven.add("-Pslow");
        }
        return new ProcessBuilder(maven)
                .directory(Cluster.fromEnvironment().root().toFile())
                .inheritIO()
                .start()
                .waitFor();
    }
}
