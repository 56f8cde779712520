package linli.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import linli.system.harness.Cli;
import linli.system.harness.PrivateCluster;

/** Runs the tools that deployments are checked with. Closing it ends those that it started in the background. */
public final class Programs implements AutoCloseable {
    private final List<Process> started = new CopyOnWriteArrayList<>();
    private final Thread stopOnExit = new Thread(() -> started.forEach(Process::destroyForcibly));
    private final Path logs;

    public Programs(Path logs) {
        this.logs = logs;
        Runtime.getRuntime().addShutdownHook(stopOnExit);
    }

    /** A program from one of the lists in {@code deploy/conda}, installed on first use. */
    public static String installed(String list, String name) {
        return output("sh", "deploy/conda/install", list).strip() + "/bin/" + name;
    }

    /** Runs it in the checkout. */
    public static String output(String... command) {
        return output(new ProcessBuilder(command).directory(PrivateCluster.ROOT.toFile()));
    }

    /** Its standard output. Fails the test unless it succeeds. */
    public static String output(ProcessBuilder program) {
        Cli.Result result = Cli.resultOf(program);
        assertThat(result.exitCode())
                .as("%s%n%s%s", program.command(), result.out(), result.err())
                .isZero();
        return result.out();
    }

    public static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Process start(String name, ProcessBuilder program) throws IOException {
        Files.createDirectories(logs);
        Process process = program.redirectErrorStream(true)
                .redirectOutput(log(name).toFile())
                .start();
        started.add(process);
        return process;
    }

    public Path log(String name) {
        return logs.resolve(name + ".log");
    }

    @Override
    public void close() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
        Runtime.getRuntime().removeShutdownHook(stopOnExit);
    }
}
