package linli.system.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import linli.cli.cluster.Cluster;
import linli.cli.console.SmsFiles;
import linli.system.harness.Eventually;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

@SystemTest
class TurnNoticeIT {
    private static final Instant LATER = Instant.parse("2099-01-01T02:15:00Z");

    @Test
    void aBuyerIsToldOnceForEachOrderThatCanStillBePaid(Cluster cluster, Town town) {
        Handset phone = Handset.random(cluster);
        long buyer = phone.logIn().id();
        String turn = turnOf(buyer, "first", LATER);

        publish(cluster, turnOf(town.newBuyer().id(), "to somebody without a phone", LATER), turn, turn);
        publish(cluster, turn, turnOf(buyer, "too late", Instant.EPOCH), turnOf(buyer, "last", LATER));

        var sms = new SmsFiles(cluster);
        Eventually.await("the last text")
                .until(() -> sms.textsTo(phone.number(), "TURN_CAME").toString().contains("last"));
        assertThat(sms.textsTo(phone.number(), "TURN_CAME"))
                .extracting(text -> text.path("title").asString() + " by "
                        + text.path("time").asString())
                .isEqualTo(List.of("first by 2099-01-01 10:15", "last by 2099-01-01 10:15"));
    }

    private static String turnOf(long buyer, String title, Instant payBefore) {
        return "{\"orderId\":%d,\"buyer\":%d,\"title\":\"%s\",\"payBefore\":\"%s\"}"
                .formatted(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE), buyer, title, payBefore);
    }

    /** Through order-service's outbox, which is how the real ones travel. */
    private static void publish(Cluster cluster, String... facts) {
        cluster.sql("INSERT INTO linli_order.outbox (queue, facts) VALUES ('linli.turn-came', '%s')"
                .formatted(String.join(",", facts)));
    }
}
