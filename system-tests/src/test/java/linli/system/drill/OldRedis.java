package linli.system.drill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import linli.cli.cluster.Cluster;
import linli.system.harness.Servers;

/** A copy of Redis's files, as a nightly backup takes it. */
record OldRedis(Cluster cluster, Map<Path, byte[]> files) {
    /** Redis is frozen meanwhile, so that the files belong together. */
    static OldRedis take(Cluster cluster) throws IOException {
        var files = new HashMap<Path, byte[]>();
        Runnable thaw = Servers.freeze(cluster, "redis");
        try {
            for (Path file : filesOf(cluster)) {
                files.put(file, Files.readAllBytes(file));
            }
        } finally {
            thaw.run();
        }
        return new OldRedis(cluster, files);
    }

    /** Returns when Redis is ready, with nothing of what it was told since. */
    void restore() throws IOException {
        cluster.kill("redis");
        for (Path file : filesOf(cluster)) {
            Files.delete(file);
        }
        for (var file : files.entrySet()) {
            Files.write(file.getKey(), file.getValue());
        }
        cluster.start("redis");
    }

    private static List<Path> filesOf(Cluster cluster) throws IOException {
        try (var tree = Files.walk(cluster.home().resolve("data/redis"))) {
            return tree.filter(Files::isRegularFile).toList();
        }
    }
}
