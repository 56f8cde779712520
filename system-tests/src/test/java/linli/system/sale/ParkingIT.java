package linli.system.sale;

import static org.assertj.core.api.Assertions.assertThat;

import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.MessageProperties;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeoutException;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Endpoint;
import linli.system.harness.Eventually;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SystemTest
class ParkingIT {
    private static final String CLAIMS = "linli.claims";
    private static final String PARKED = "linli.parked";

    @ParameterizedTest
    @ValueSource(strings = {"not JSON", "", "null", "{\"batches\":[null]}", "{\"batches\":[{\"claims\":[null]}]}"})
    void anUndecodableMessageIsParkedAloneAndTenGoodOnesAroundItBecomeOrders(String body, Cluster cluster, Town town)
            throws Exception {
        Sale sale = town.openSale(11);
        town.newBuyer().buy(sale);

        try (var broker = connect(cluster);
                var channel = broker.createChannel()) {
            channel.confirmSelect();
            channel.queuePurge(PARKED);
            // Keeps the good messages unacknowledged while the bad one passes through the same consumer.
            try (var _ = new Stores(cluster, sale).lockLedger()) {
                town.newBuyers(5).forEach(buyer -> buyer.claimWithoutWaiting(sale));
                channel.basicPublish(
                        "", CLAIMS, MessageProperties.PERSISTENT_BASIC, body.getBytes(StandardCharsets.UTF_8));
                channel.waitForConfirmsOrDie();
                town.newBuyers(5).forEach(buyer -> buyer.claimWithoutWaiting(sale));
                Eventually.await("a parked message").until(() -> channel.messageCount(PARKED) > 0);
            }

            sale.awaitCleanAudit(11);
            var parked = channel.basicGet(PARKED, true);
            assertThat(parked.getBody()).asString(StandardCharsets.UTF_8).isEqualTo(body);
            assertThat(parked.getProps().getHeaders().get("x-first-death-reason"))
                    .as("parked at once, not after its deliveries ran out")
                    .hasToString("rejected");
            assertThat(channel.basicGet(PARKED, true)).isNull();
        }
    }

    @Test
    void aClaimThatMySqlWillNeverTakeIsParkedAndHoldsUpNoSale(Cluster cluster, Town town) throws Exception {
        Sale sale = town.openSale(2);
        town.newBuyer().buy(sale);
        String quotaBelowWhatIsSold = """
                {"batches":[{"fromLine":false,"claims":[{"orderId":1,"buyer":1}],"terms":{"voucherId":%d,"version":9,
                "shopId":1,"title":"t","payValue":1,"quota":0,"payWithinSeconds":900}}]}""".formatted(sale.id());

        try (var broker = connect(cluster);
                var channel = broker.createChannel()) {
            channel.queuePurge(PARKED);
            channel.basicPublish(
                    "",
                    CLAIMS,
                    MessageProperties.PERSISTENT_BASIC,
                    quotaBelowWhatIsSold.getBytes(StandardCharsets.UTF_8));
            Eventually.await("a parked message").until(() -> channel.messageCount(PARKED) == 1);
            channel.queuePurge(PARKED);
        }
        town.newBuyer().buy(sale);
        sale.awaitCleanAudit(2);
    }

    private static Connection connect(Cluster cluster) throws IOException, TimeoutException {
        Endpoint broker = cluster.rabbitmqEndpoint();
        var factory = new ConnectionFactory();
        factory.setHost(broker.host());
        factory.setPort(broker.port());
        factory.setUsername(broker.user());
        factory.setPassword(broker.password());
        return factory.newConnection();
    }
}
