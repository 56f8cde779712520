package linli.system.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Layout;
import linli.cli.cluster.Status;
import linli.system.drill.Drill;
import linli.system.harness.AtOnce;
import linli.system.harness.Eventually;
import linli.system.harness.Merchant;
import linli.system.harness.OwnCluster;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.Town;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A Redis Cluster of three masters, and three nodes of RabbitMQ. */
@Tag("slow")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class ClusteredServersIT {
    @RegisterExtension
    static final OwnCluster OWN = new OwnCluster("clustered servers", new Layout(Layout.RedisMode.CLUSTER, 3), 1);

    private final Cluster cluster = OWN.cluster();

    @BeforeEach
    void awaitTheReplicas() {
        Eventually.await("three replicas in step")
                .until(() -> RedisMasters.nodes(cluster).stream()
                                .filter(node -> info(node, "replication").contains("master_link_status:up"))
                                .filter(node -> RedisMasters.ask(cluster, node.port(), "cluster", "info")
                                        .contains("cluster_state:ok"))
                                .count()
                        == 3);
    }

    /** Many errors are survived in silence, by asking MySQL or by trying later. Redis counts them all the same. */
    @AfterEach
    void noCommandSpannedSlots() {
        assertThat(RedisMasters.nodes(cluster))
                .allSatisfy(node -> assertThat(info(node, "errorstats")).doesNotContain("CROSSSLOT"));
    }

    @Test
    void salesAndSessionsSpreadOverTheMasters() {
        var town = new Town(cluster);
        Merchant merchant = town.newMerchant();
        List<Person> buyers = town.newBuyers(30);
        List<Sale> sales = Stream.generate(() -> merchant.openSale(5)).limit(12).toList();

        for (Sale sale : sales) {
            AtOnce.each(buyers, buyer -> buyer.claimUntilAnswered(sale));
        }

        sales.forEach(sale -> sale.awaitCleanAudit(5));
        for (int port : masters()) {
            assertThat(RedisMasters.ask(cluster, port, "keys", "*")).contains(":holders", "session:");
        }
    }

    @Test
    void theSaleGoesOnWhileEachMasterInTurnIsKilledOrHangs() throws Exception {
        List<Integer> old = masters();

        RedisMasters.kill(cluster, old.get(0), 1);
        awaitTheReplicas();
        RedisMasters.freeze(cluster, old.get(1), 2);
        awaitTheReplicas();
        RedisMasters.kill(cluster, old.get(2), 3);
        awaitTheReplicas();

        assertThat(masters()).hasSize(3).doesNotContainAnyElementsOf(old);
    }

    /** The services begin on the node that leads. The second time they may be on another. */
    @Test
    void noOrderIsLostWhenTheClaimQueueLosesItsLeader() throws Exception {
        for (int seed = 1; seed <= 2; seed++) {
            String[] queue = claimQueue();
            assertThat(queue[2].split(",", -1)).as("members").hasSize(3);
            String leader = "rabbitmq-" + (queue[1].startsWith("linli@") ? '1' : queue[1].charAt("linli".length()));

            Figures.of("kill the queue's leader", Drill.run(cluster, seed, _ -> cluster.kill(leader)));

            assertThat(claimQueue()[1]).isNotEqualTo(queue[1]);
            cluster.start(leader);
        }
    }

    /** Its name, leader and members. */
    private String[] claimQueue() {
        return cluster.rabbitmqctl("list_queues", "--silent", "--online", "name", "leader", "members")
                .lines()
                .map(line -> line.split("\t", -1))
                .filter(queue -> queue[0].equals("linli.claims"))
                .findAny()
                .orElseThrow();
    }

    private List<Integer> masters() {
        return RedisMasters.nodes(cluster).stream()
                .filter(node -> info(node, "replication").contains("role:master"))
                .map(Status.Member::port)
                .toList();
    }

    private String info(Status.Member node, String section) {
        return RedisMasters.ask(cluster, node.port(), "info", section);
    }
}
