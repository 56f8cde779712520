package linli.system.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Layout;
import linli.system.harness.Eventually;
import linli.system.harness.OwnCluster;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A master, two replicas and three sentinels. The services differ from the usual only in their environment. */
@Tag("slow")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class RedisSentinelIT {
    @RegisterExtension
    static final OwnCluster OWN = new OwnCluster("redis sentinel", new Layout(Layout.RedisMode.SENTINEL, 1), 1);

    private final Cluster cluster = OWN.cluster();

    @BeforeEach
    void awaitTheReplicas() {
        Eventually.await("two replicas in step")
                .until(() -> cluster.redis("info", "replication").split("state=online", -1).length == 3);
        cluster.status().processes().stream()
                .filter(process -> process.name().equals("redis-sentinel"))
                .forEach(sentinel -> Eventually.await("each sentinel to know them")
                        .until(() -> RedisMasters.ask(cluster, sentinel.port(), "sentinel", "replicas", "linli")
                                        .split("master-link-status\nok", -1)
                                        .length
                                == 3));
    }

    @Test
    void theSaleGoesOnUnderANewMasterWhenTheOldIsKilled() throws Exception {
        int old = cluster.redisEndpoint().port();

        RedisMasters.kill(cluster, old, 1);

        assertThat(cluster.redisEndpoint().port()).isNotEqualTo(old);
    }

    @Test
    void andWhenItHangsWithItsConnectionsOpen() throws Exception {
        int old = cluster.redisEndpoint().port();

        RedisMasters.freeze(cluster, old, 2);

        assertThat(cluster.redisEndpoint().port()).isNotEqualTo(old);
    }
}
