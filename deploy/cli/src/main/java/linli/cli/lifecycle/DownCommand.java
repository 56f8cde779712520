package linli.cli.lifecycle;

import linli.cli.cluster.Cluster;
import picocli.CommandLine.Command;

@Command(name = "down", description = "Stop everything, and keep the data.")
public final class DownCommand implements Runnable {
    @Override
    public void run() {
        Cluster.fromEnvironment().down();
        System.err.println("Linli is stopped");
    }
}
