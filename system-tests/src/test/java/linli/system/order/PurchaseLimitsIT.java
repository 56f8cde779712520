package linli.system.order;

import static linli.system.harness.Eventually.await;
import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

/** What one buyer can make order-service store is bounded. */
@SystemTest
class PurchaseLimitsIT {
    private final Cluster cluster;
    private final Town town;
    private final Counter counter;
    private final long voucher;
    private final Buyer buyer;

    PurchaseLimitsIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        counter = Counter.of(town.newMerchant());
        voucher = counter.offer();
        buyer = Buyer.with(Buyer.PRICE, town);
    }

    @Test
    void aBuyerHasAtMostFiftyUnpaidOrdersEvenWhenTheyRace() {
        Order first = new Order(buyer.tryToBuy(voucher, "first").data().asString(), buyer);
        for (int i = 1; i < 45; i++) {
            buyer.buy(voucher);
        }

        var answers = AtOnce.each(IntStream.range(0, 12).boxed().toList(), i -> buyer.tryToBuy(voucher, "k" + i));

        assertThat(answers)
                .filteredOn(it -> !it.success())
                .hasSize(7)
                .allSatisfy(it -> assertRefused(it, 409, "TOO_MANY_UNPAID"));
        assertThat(buyer.tryToBuy(voucher, "first").data().asString()).isEqualTo(first.id());
        buyer.win(town.openSale(1));
        first.paid();
        buyer.buy(voucher);
    }

    @Test
    void aLimitPerBuyerIsExactInARaceAndCountsNeitherCancelledNorRefundedOrders() {
        long limited = counter.offer(Map.of("perBuyerLimit", 3));
        buyer.buy(voucher);

        var answers = AtOnce.each(IntStream.range(0, 12).boxed().toList(), i -> buyer.tryToBuy(limited, "k" + i));

        assertThat(answers)
                .filteredOn(it -> !it.success())
                .hasSize(9)
                .allSatisfy(it -> assertRefused(it, 409, "LIMIT_REACHED"));
        var held = answers.stream()
                .filter(Reply::success)
                .map(it -> new Order(it.data().asString(), buyer))
                .toList();
        held.get(0).cancel().data();
        held.get(1).paid().refund().data();
        counter.redeem(held.get(2).paid().code()).data();
        buyer.buy(limited);
        buyer.buy(limited);
        assertRefused(buyer.tryToBuy(limited, "fourth"), 409, "LIMIT_REACHED");
        Buyer.with(0, town).buy(limited);
    }

    @Test
    void buyingAndCancellingEndsAtAThousandOrdersADay() {
        buyer.buy(voucher).cancel().data();
        cluster.sql("UPDATE linli_order.buyer_day SET orders = orders + 998 WHERE user_id = " + buyer.id());
        buyer.buy(voucher).cancel().data();

        Reply refused = buyer.tryToBuy(voucher, "k");

        assertRefused(refused, 429, "TOO_MANY_REQUESTS");
        var now = OffsetDateTime.now(ZoneId.of("Asia/Shanghai"));
        assertThat(Long.parseLong(refused.header("Retry-After").orElseThrow())
                        + now.toLocalTime().toSecondOfDay())
                .isBetween(86_400L - 5, 86_400L + 60);
        cluster.sql("UPDATE linli_order.buyer_day SET day = day - INTERVAL 1 DAY WHERE user_id = " + buyer.id());
        buyer.buy(voucher);
    }

    @Test
    void refusedRequestsLeaveNoKeyEvenWhenTheyAreTwins() {
        counter.withdraw(voucher).data();

        var answers = AtOnce.each(List.of("a", "a", "a", "a", "a", "a", "b", "c"), key -> buyer.tryToBuy(voucher, key));

        assertThat(answers).allSatisfy(it -> assertRefused(it, 409, "WITHDRAWN"));
        assertThat(keysIn("linli_order")).isEmpty();
    }

    @Test
    void everyServiceKeepsAKeyForADayAndThenDeletesIt() {
        var schemas = List.of("linli_order", "linli_voucher", "linli_user", "linli_shop", "linli_feed");
        schemas.forEach(schema -> cluster.sql("""
                INSERT INTO %1$s.idempotency (user_id, idem_key, request, result, created_at)
                VALUES (%2$d, 'old', '', 1, NOW() - INTERVAL 25 HOUR), (%2$d, 'young', '', 1, NOW() - INTERVAL 23 HOUR)""".formatted(schema, buyer.id())));

        schemas.forEach(schema -> await("the old key to go")
                .atMost(Duration.ofSeconds(20))
                .until(() -> keysIn(schema), List.of("young")::equals));
    }

    private List<String> keysIn(String schema) {
        return cluster.sql("SELECT idem_key FROM %s.idempotency WHERE user_id = %d".formatted(schema, buyer.id()))
                .lines()
                .toList();
    }
}
