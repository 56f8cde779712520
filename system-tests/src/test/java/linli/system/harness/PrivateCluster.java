package linli.system.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.IntStream;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.ClusterException;
import org.jspecify.annotations.Nullable;

/**
 * A cluster with an empty home under {@code target/} and free ports. It is stopped on closing, or when the JVM is
 * interrupted. Its home stays, for the logs.
 */
public final class PrivateCluster implements AutoCloseable {
    /** Maven runs tests in their module's folder. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private static final int PORTS = 100;

    private final ServerSocket reservation;
    private final Cluster cluster;
    private final Thread stopOnExit = new Thread(this::stop);
    private @Nullable ClusterException failedStart;
    private boolean stopped;

    private PrivateCluster(Path home) throws IOException {
        reservation = reservePorts();
        int port = reservation.getLocalPort() - (PORTS - 1);
        // An earlier run that was killed outright has left its processes behind.
        Cluster.at(ROOT, home, port).down();
        delete(home);
        cluster = Cluster.at(ROOT, home, port);
        Runtime.getRuntime().addShutdownHook(stopOnExit);
    }

    /** A cluster with nothing running yet. Give it a name with a space, to keep proving that such paths work. */
    public static PrivateCluster named(String name) {
        try {
            return new PrivateCluster(Path.of("target", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Cluster cluster() {
        return cluster;
    }

    /** Starts whatever is not running. After one failure the remaining tests fail at once instead of retrying. */
    synchronized void makeReady() {
        if (failedStart != null || stopped) {
            throw new IllegalStateException("The cluster is down", failedStart);
        }
        try {
            cluster.up(1);
            cluster.markSeeded();
        } catch (ClusterException e) {
            failedStart = e;
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        stop();
        Runtime.getRuntime().removeShutdownHook(stopOnExit);
        reservation.close();
    }

    private synchronized void stop() {
        stopped = true;
        cluster.down();
    }

    /**
     * Finds the first free range from {@code -Dlinli.test.port} up, and holds its last port, which no process uses, so
     * that concurrent runs choose other ranges.
     */
    private static ServerSocket reservePorts() throws IOException {
        for (int first = Integer.getInteger("linli.test.port", 20000); first + PORTS <= 65536; first += PORTS) {
            try {
                ServerSocket last = listen(first + PORTS - 1);
                if (IntStream.range(first, first + PORTS - 1).allMatch(PrivateCluster::isFree)) {
                    return last;
                }
                last.close();
            } catch (IOException _) {
                // Another run holds this range.
            }
        }
        throw new IOException("No range of " + PORTS + " ports is free");
    }

    private static boolean isFree(int port) {
        try (var _ = listen(port)) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    private static ServerSocket listen(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (var tree = Files.walk(folder)) {
                for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(entry);
                }
            }
        }
    }
}
