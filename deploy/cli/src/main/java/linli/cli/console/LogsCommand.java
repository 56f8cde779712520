package linli.cli.console;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.ClusterException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "logs", description = "Print one process's log, or the end of every log.")
public final class LogsCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "A name from: linli status")
    private @Nullable String name;

    @Option(
            names = {"-f", "--follow"},
            description = "Keep printing new lines.")
    private boolean follow;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var cluster = Cluster.fromEnvironment();
        List<Path> logs = name == null ? cluster.logs() : cluster.logs(name);
        if (logs.isEmpty()) {
            throw new ClusterException("There is no log yet. Start the cluster with ./linli up.");
        }
        var tail = new ArrayList<>(List.of("tail", "-n", name == null || follow ? "20" : "+1"));
        if (follow) {
            tail.add("-f");
        }
        logs.forEach(log -> tail.add(log.toString()));
        return new ProcessBuilder(tail).inheritIO().start().waitFor();
    }
}
