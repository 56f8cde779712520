package linli.system.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import linli.cli.cluster.Cluster;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Keeps the one private cluster in JUnit's root store, which closes it after the last test, or borrows a running one. */
final class ClusterExtension implements ParameterResolver, BeforeAllCallback, BeforeEachCallback {
    static final @Nullable String BORROWED_HOME = System.getProperty("linli.test.home");

    @Override
    public void beforeAll(ExtensionContext context) {
        makeReady(context);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        makeReady(context);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == Cluster.class || type == Town.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Cluster cluster = BORROWED_HOME == null ? shared(context).cluster() : borrowed(BORROWED_HOME);
        return parameter.getParameter().getType() == Town.class ? new Town(cluster) : cluster;
    }

    private static void makeReady(ExtensionContext context) {
        if (BORROWED_HOME == null) {
            shared(context).makeReady();
        } else {
            Cluster cluster = borrowed(BORROWED_HOME);
            cluster.up(cluster.replicas());
        }
    }

    private static PrivateCluster shared(ExtensionContext context) {
        return context.getRoot()
                .getStore(Namespace.GLOBAL)
                .computeIfAbsent(PrivateCluster.class, _ -> PrivateCluster.named("test cluster"), PrivateCluster.class);
    }

    static Cluster borrowed(String folder) {
        Path home = PrivateCluster.ROOT.resolve(folder);
        try {
            int port = Integer.parseInt(
                    Files.readString(home.resolve("settings/port")).strip());
            return Cluster.at(PrivateCluster.ROOT, home, port);
        } catch (IOException e) {
            throw new UncheckedIOException("No cluster has been started in " + home + ". Run ./linli up first.", e);
        }
    }
}
