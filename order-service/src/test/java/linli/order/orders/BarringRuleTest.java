package linli.order.orders;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BarringRuleTest {

    @ParameterizedTest
    @CsvSource({"0, 34", "299, 34", "300, 100", "899, 100", "900, 100"})
    void onlyACancellationInTheFirstThirdOfTheTimeToPayIsQuick(long secondsHeld, int hundredths) {
        var payBefore = Instant.ofEpochSecond(900);
        var order = new Order(
                1,
                2,
                3,
                4,
                true,
                "券",
                100,
                Status.UNPAID,
                Instant.EPOCH,
                payBefore,
                null,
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

        assertThat(BarringRule.weightOf(order, Instant.ofEpochSecond(secondsHeld)))
                .isEqualTo(hundredths);
    }
}
