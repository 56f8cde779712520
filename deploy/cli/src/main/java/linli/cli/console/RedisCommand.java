package linli.cli.console;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import linli.cli.cluster.Cluster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "redis", description = "Run redis-cli, already connected.")
public final class RedisCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ARGS", description = "Passed on to redis-cli.")
    private String[] arguments = {};

    @Override
    public Integer call() throws IOException, InterruptedException {
        return Cluster.fromEnvironment()
                .redisClient(List.of(arguments))
                .inheritIO()
                .start()
                .waitFor();
    }
}
