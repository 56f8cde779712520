package linli.cli.console;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import linli.cli.cluster.Cluster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "sql", description = "Run mysql, already connected.")
public final class SqlCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ARGS", description = "Passed on to mysql.")
    private String[] arguments = {};

    @Override
    public Integer call() throws IOException, InterruptedException {
        return Cluster.fromEnvironment()
                .sqlClient(List.of(arguments))
                .inheritIO()
                .start()
                .waitFor();
    }
}
