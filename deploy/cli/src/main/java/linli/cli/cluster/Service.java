package linli.cli.cluster;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Spring Boot module that the cluster runs.
 *
 * @param schema its MySQL schema and the name of the one user who may touch it; null if it has no tables
 * @param portOffset where its block of ten ports starts, counted from the gateway's port
 */
record Service(String module, @Nullable String schema, int portOffset, int heapMegabytes) {
    static final List<Service> ALL = List.of(
            new Service("gateway", null, 0, 512),
            new Service("user-service", "linli_user", 10, 256),
            new Service("shop-service", "linli_shop", 20, 256),
            new Service("voucher-service", "linli_voucher", 30, 512),
            new Service("order-service", "linli_order", 40, 512));

    /** Sized for many JVMs sharing a few cores, where a concurrent collector's threads would only compete. */
    List<String> jvmFlags() {
        return List.of(
                "-Xmx" + heapMegabytes + "m",
                "-XX:+UseSerialGC",
                "-XX:+UseCompactObjectHeaders",
                "-XX:+ExitOnOutOfMemoryError",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Dnacos.logging.default.config.enabled=false");
    }
}
