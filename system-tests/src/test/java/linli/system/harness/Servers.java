package linli.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.rabbitmq.client.ConnectionFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.TimeoutException;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Endpoint;

/** Reaches a cluster's servers and processes behind the API's back. */
public final class Servers {
    private Servers() {}

    /** As root, in order-service's schema. */
    public static Connection mysql(Cluster cluster) throws SQLException {
        Endpoint mysql = cluster.mysqlEndpoint();
        return DriverManager.getConnection(
                "jdbc:mysql://" + mysql.address() + "/linli_order?allowPublicKeyRetrieval=true",
                mysql.user(),
                mysql.password());
    }

    public static com.rabbitmq.client.Connection broker(Cluster cluster) throws IOException, TimeoutException {
        Endpoint broker = cluster.rabbitmqEndpoint();
        var factory = new ConnectionFactory();
        factory.setHost(broker.host());
        factory.setPort(broker.port());
        factory.setUsername(broker.user());
        factory.setPassword(broker.password());
        return factory.newConnection();
    }

    /** Of the first process of that name, which must be running. */
    public static long pidOf(Cluster cluster, String name) {
        return cluster.status().processes().stream()
                .filter(process -> process.name().equals(name) && process.pid() != null)
                .findFirst()
                .orElseThrow()
                .pid();
    }

    /** Stops the process in its tracks, as a long garbage collection or a stalled machine does. The result thaws it. */
    public static Runnable freeze(Cluster cluster, String name) {
        long pid = pidOf(cluster, name);
        output("sh", "-c", "kill -STOP " + pid);
        return () -> output("sh", "-c", "kill -CONT " + pid);
    }

    /** Runs a program, which must succeed. */
    public static String output(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as(String.join(" ", command))
                    .isZero();
            return output.strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
