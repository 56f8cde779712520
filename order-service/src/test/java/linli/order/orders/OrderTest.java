package linli.order.orders;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderTest {

    @ParameterizedTest
    @CsvSource({
        "UNPAID, 999, UNPAID",
        "UNPAID, 1000, CANCELLED",
        "PAID, 1999, PAID",
        "PAID, 2000, REFUNDING",
        "REDEEMED, 2000, REDEEMED"
    })
    void aDeadlineCountsFromItsMomentThoughNoScanHasRun(Status stored, long millis, Status expected) {
        var payBefore = Instant.ofEpochMilli(1000);
        var useBy = Instant.ofEpochMilli(2000);
        var order = new Order(
                1,
                2,
                3,
                4,
                true,
                "券",
                100,
                stored,
                Instant.EPOCH,
                payBefore,
                useBy,
                null,
                null,
                null,
                null,
                null,
                null,
                200L,
                null,
                null,
                "4",
                null,
                null,
                false,
                null);

        assertThat(order.statusAt(Instant.ofEpochMilli(millis))).isEqualTo(expected);
    }
}
