package linli.cli.lifecycle;

import linli.cli.cluster.Cluster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "restart", description = "Restart the services on the latest build, one replica at a time.")
public final class RestartCommand implements Runnable {
    @Parameters(paramLabel = "NAME", description = "Only these, such as: shop-service order-service")
    private String[] names = {};

    @Override
    public void run() {
        Cluster.fromEnvironment().roll(names);
    }
}
