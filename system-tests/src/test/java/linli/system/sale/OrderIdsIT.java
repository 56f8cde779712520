package linli.system.sale;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import linli.cli.cluster.Cluster;
import linli.system.harness.Eventually;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

@SystemTest
class OrderIdsIT {
    private static final long EPOCH_SECOND =
            Instant.parse("2022-01-01T00:00:00Z").getEpochSecond();
    private static final long TAKEN = 1_000_000;

    @Test
    void anIdComesAfterTheBlocksThatOtherInstancesTookInItsSecond(Cluster cluster, Town town) {
        Sale sale = town.openSale(1);
        Person buyer = town.newBuyer();
        long first = Instant.now().getEpochSecond() + 1;
        cluster.redis(
                "eval",
                "for s = ARGV[1], ARGV[1] + 59 do redis.call('SET', 'order-id:' .. s, ARGV[2], 'EX', 120) end",
                "0",
                "" + first,
                "" + TAKEN);
        Eventually.await("a new second").until(() -> Instant.now().getEpochSecond() >= first);

        long id = Long.parseLong(buyer.buy(sale));

        long second = EPOCH_SECOND + (id >>> 32);
        assertThat(second).isBetween(first, Instant.now().getEpochSecond());
        long counterNow = Long.parseLong(cluster.redis("get", "order-id:" + second));
        assertThat(id % (1 << 22)).isBetween(TAKEN, counterNow - 1);
    }
}
