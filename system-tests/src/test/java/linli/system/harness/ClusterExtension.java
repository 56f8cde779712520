package linli.system.harness;

import linli.cli.cluster.Cluster;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/** Keeps the one cluster in JUnit's root store, which closes it after the last test. */
final class ClusterExtension extends TypeBasedParameterResolver<Cluster>
        implements BeforeAllCallback, BeforeEachCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
        shared(context).makeReady();
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        shared(context).makeReady();
    }

    @Override
    public Cluster resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return shared(context).cluster();
    }

    private static PrivateCluster shared(ExtensionContext context) {
        return context.getRoot()
                .getStore(Namespace.GLOBAL)
                .computeIfAbsent(PrivateCluster.class, _ -> PrivateCluster.named("test cluster"), PrivateCluster.class);
    }
}
