package linli.cli.cluster;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * The services' jars in Spring Boot's extracted layout, which starts faster. Each build gets a folder named by its
 * checksum, so a rebuild never changes the files of a running JVM.
 */
record Apps(Path root, Home home) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** The runnable jar of the service's latest build. */
    Path extract(Service service) throws IOException {
        // Replicas start together, and only one of them should extract.
        synchronized (service) {
            Path jar = root.resolve(service.module(), "target", service.module() + ".jar");
            if (!Files.exists(jar)) {
                throw new ClusterException(jar + " is missing. Build it with: mvn package -DskipTests");
            }
            Path folder = home.apps().resolve(service.module() + "-" + checksum(jar));
            Home.createWhole(folder, empty -> {
                var extract = new ProcessBuilder(
                        JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-Djarmode=tools",
                        "-jar",
                        jar.toString(),
                        "extract",
                        "--destination",
                        empty.toString());
                Tools.output("Extracting " + jar, extract);
            });
            deleteUnusedBuilds(service, folder);
            return folder.resolve(jar.getFileName());
        }
    }

    private void deleteUnusedBuilds(Service service, Path latest) throws IOException {
        try (var builds = Files.newDirectoryStream(home.apps(), service.module() + "-*")) {
            for (Path build : builds) {
                if (!build.equals(latest)
                        && ProcessHandle.allProcesses().noneMatch(process -> Daemon.mentions(process, build))) {
                    Home.delete(build);
                }
            }
        }
    }

    private static String checksum(Path file) throws IOException {
        try (var bytes = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            bytes.transferTo(OutputStream.nullOutputStream());
            return "%08x".formatted(bytes.getChecksum().getValue());
        }
    }
}
