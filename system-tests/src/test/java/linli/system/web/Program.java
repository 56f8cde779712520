package linli.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Another program, run to its end. */
record Program(Path folder, Map<String, String> environment) {
    /** What it printed. It must succeed, and it ends with the test if that times out. */
    String run(String... command) throws IOException, InterruptedException {
        Path output = Files.createTempFile("linli", ".out");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            int exitCode = process.waitFor();
            String printed = Files.readString(output);
            assertThat(exitCode)
                    .withFailMessage("%s failed:%n%s", String.join(" ", command), printed)
                    .isZero();
            return printed;
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            Files.delete(output);
        }
    }
}
