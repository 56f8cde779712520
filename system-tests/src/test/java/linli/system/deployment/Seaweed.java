package linli.system.deployment;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.ApiException;
import linli.system.harness.Eventually;

/** A real SeaweedFS on free ports. It makes a bucket on an admin's first write. */
public record Seaweed(URI url, Process process) {
    private static final List<String> LISTENERS = List.of(
            "master.port",
            "master.port.grpc",
            "volume.port",
            "volume.port.grpc",
            "filer.port",
            "filer.port.grpc",
            "s3.port.grpc");

    /** Adds the folder and the ports to the command. Of a flag that is given twice, the last counts. */
    public static Seaweed start(Programs programs, Path data, List<String> command, Map<String, String> environment)
            throws IOException {
        int port = Programs.freePort();
        var words = new ArrayList<>(command);
        words.addAll(List.of("-dir=" + data, "-s3.ip.bind=127.0.0.1", "-s3.port=" + port));
        LISTENERS.forEach(listener -> words.add("-" + listener + "=" + Programs.freePort()));
        var weed = new ProcessBuilder(words).directory(data.toFile());
        weed.environment().putAll(environment);
        var store = new Seaweed(URI.create("http://127.0.0.1:" + port), programs.start("seaweedfs", weed));
        Eventually.await("the store to refuse a stranger")
                .ignoreException(ApiException.class)
                .until(() -> ApiClient.at(store.url()).get("/linli/x").status() == 403);
        return store;
    }
}
