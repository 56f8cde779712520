package linli.system.harness;

import java.io.IOException;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Layout;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A cluster for one test class, with other servers or more replicas than the shared one has. Register it in a static
 * field. As with {@link SystemTest}, every test finds all processes ready, and a running cluster can be borrowed.
 */
public final class OwnCluster implements BeforeAllCallback, BeforeEachCallback, AfterAllCallback {
    private final String name;
    private final Layout layout;
    private final int replicas;
    private @Nullable PrivateCluster owned;
    private Cluster cluster;

    public OwnCluster(String name, Layout layout, int replicas) {
        this.name = name;
        this.layout = layout;
        this.replicas = replicas;
    }

    public Cluster cluster() {
        return cluster;
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        if (ClusterExtension.BORROWED_HOME == null) {
            owned = PrivateCluster.named(name);
            cluster = owned.cluster();
        } else {
            cluster = ClusterExtension.borrowed(ClusterExtension.BORROWED_HOME);
        }
        cluster.layOut(layout);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        cluster.up(replicas);
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        if (owned != null) {
            owned.close();
        }
    }
}
