package linli.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The programs that come from conda-forge, installed on first use and shared between homes. */
final class Tools {
    private final Path installer;
    private @Nullable Path prefix;

    Tools(Path root) {
        this.installer = root.resolve("deploy/conda/install");
    }

    synchronized Path prefix() {
        if (prefix == null) {
            var install = new ProcessBuilder("sh", installer.toString(), "servers").redirectError(Redirect.INHERIT);
            prefix = Path.of(output("Installing the servers", install));
        }
        return prefix;
    }

    String program(String name) {
        Path program = prefix().resolve("bin", name);
        if (!Files.isExecutable(program)) {
            throw new ClusterException("There is no program " + program + ".");
        }
        return program.toString();
    }

    /** Runs a program to its end and returns what it printed, less the final line break; fails if it does. */
    static String output(String task, ProcessBuilder program) {
        try {
            Process process = program.start();
            process.getOutputStream().close();
            var errors =
                    CompletableFuture.supplyAsync(() -> text(process.getErrorStream()), Thread::startVirtualThread);
            String output = text(process.getInputStream());
            int exitCode = process.onExit().join().exitValue();
            if (exitCode != 0) {
                String said = errors.join().isBlank() ? output : errors.join();
                throw new ClusterException("%s failed with exit code %d. %s"
                        .formatted(task, exitCode, said)
                        .strip());
            }
            return output;
        } catch (IOException e) {
            throw new ClusterException(task + " failed: " + e.getMessage(), e);
        }
    }

    private static String text(InputStream stream) {
        try (stream) {
            String text = new String(stream.readAllBytes(), UTF_8);
            return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
