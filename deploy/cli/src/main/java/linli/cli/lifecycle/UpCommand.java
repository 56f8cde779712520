package linli.cli.lifecycle;

import java.util.Objects;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Layout;
import linli.cli.demo.DemoData;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "up", description = "Start whatever is not running, and wait until all is ready.")
public final class UpCommand implements Runnable {
    @Option(names = "--replicas", paramLabel = "N", description = "Run N of each service (default: as before, or 1).")
    private @Nullable Integer replicas;

    @Option(names = "--redis", paramLabel = "MODE", description = "For a new home: ${COMPLETION-CANDIDATES}.")
    private Layout.@Nullable RedisMode redis;

    @Option(names = "--brokers", paramLabel = "N", description = "For a new home: 1 or 3 nodes of RabbitMQ.")
    private @Nullable Integer brokers;

    @Option(names = "--empty", description = "Give a new home no demo data.")
    private boolean empty;

    @Parameters(paramLabel = "NAME", description = "Start only these processes, such as: mysql redis rabbitmq")
    private String[] names = {};

    @Override
    public void run() {
        var cluster = Cluster.fromEnvironment();
        cluster.layOut(new Layout(
                Objects.requireNonNullElse(redis, cluster.layout().redis()),
                Objects.requireNonNullElse(brokers, cluster.layout().brokers())));
        if (names.length > 0) {
            cluster.start(names);
            return;
        }
        cluster.up(Objects.requireNonNullElseGet(replicas, cluster::replicas));
        if (empty) {
            cluster.markSeeded();
        }
        DemoData.addIfNew(cluster);
        System.err.println("Linli is ready at " + cluster.url());
    }
}
