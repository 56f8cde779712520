package linli.cli.cluster;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Spring Boot module that the cluster runs.
 *
 * @param schema its MySQL schema and the name of the one user who may touch it; null if it has no tables
 * @param portOffset where its block of ten ports starts, counted from the gateway's port
 */
record Service(String module, @Nullable String schema, int portOffset, Load load) {
    static final List<Service> ALL = List.of(
            new Service("gateway", null, 0, Load.HEAVY),
            new Service("user-service", "linli_user", 10, Load.LIGHT),
            new Service("shop-service", "linli_shop", 20, Load.INDEXING),
            new Service("voucher-service", "linli_voucher", 30, Load.HEAVY),
            new Service("order-service", "linli_order", 40, Load.HEAVY));

    /** Chosen for many JVMs sharing a few cores, where a concurrent collector's threads would only compete. */
    private static final List<String> COMMON_FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-XX:+UseCompactObjectHeaders",
            "-XX:+UseTransparentHugePages",
            "-XX:+ExitOnOutOfMemoryError",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow",
            "-Dnacos.logging.default.config.enabled=false");

    List<String> jvmFlags() {
        List<String> own = switch (load) {
            case HEAVY -> List.of("-Xmx512m");
            // Room for the indexes of a few million shops. The heap grows only as they do.
            case INDEXING -> List.of("-Xmx1536m");
            // The optimising compiler doubles the processor time of a start, which only a busy service earns back.
            case LIGHT -> List.of("-Xmx256m", "-XX:TieredStopAtLevel=1");
        };
        return Stream.concat(COMMON_FLAGS.stream(), own.stream()).toList();
    }

    /** How busy the service gets, and whether it keeps indexes in memory. */
    enum Load {
        HEAVY,
        INDEXING,
        LIGHT
    }
}
