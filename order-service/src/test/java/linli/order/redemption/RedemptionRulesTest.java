package linli.order.redemption;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Optional;
import linli.common.api.Language;
import linli.common.api.Refusal;
import linli.order.orders.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

class RedemptionRulesTest {
    private static final JsonMapper BY_COMPONENT = JsonMapper.builder()
            .disable(MapperFeature.USE_ANNOTATIONS)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private static final Order FRIDAY_NIGHTS =
            order(Map.of("status", "PAID", "storedValidDays", "5", "validHours", "22:00-02:00"));

    /** 8 January 2027 is a Friday. */
    @ParameterizedTest
    @CsvSource({
        "2027-01-08T01:00, NOT_VALID_NOW",
        "2027-01-08T21:59, NOT_VALID_NOW",
        "2027-01-08T22:00, none",
        "2027-01-09T01:59, none",
        "2027-01-09T02:00, NOT_VALID_NOW",
        "2027-01-09T22:00, NOT_VALID_NOW"
    })
    void hoursPastMidnightBelongToTheDayOnWhichTheyStart(String time, String refusal) {
        assertThat(codeOf(RedemptionRules.againstRedeeming(FRIDAY_NIGHTS, true, at(time))))
                .isEqualTo(refusal);
    }

    @Test
    void theRefusalSaysWhenTheVoucherIsValid() {
        var refusal = RedemptionRules.againstRedeeming(FRIDAY_NIGHTS, true, at("2027-01-08T12:00"))
                .orElseThrow();

        assertThat(refusal.reply(Language.CHINESE).errorMsg()).endsWith("周五 22:00-02:00");
        assertThat(refusal.reply(Language.ENGLISH).errorMsg()).endsWith("valid Fri 22:00-02:00");
    }

    @Test
    void anExpiredOrderIsNotSentBackToComeAtAnotherHour() {
        var now = at("2027-01-08T12:00");
        var expired = order(Map.of("status", "PAID", "validHours", "22:00-02:00", "useBy", now.toInstant()));

        assertThat(codeOf(RedemptionRules.againstRedeeming(expired, true, now))).isEqualTo("WRONG_STATUS");
    }

    @ParameterizedTest
    @CsvSource({"2027-01-09T00:30:00, none", "2027-01-09T00:30:01, TOO_LATE_TO_REVERSE"})
    void aRedemptionCanBeReversedForAnHour(String time, String refusal) {
        var redeemed = order(Map.of(
                "status", "REDEEMED", "redeemTime", at("2027-01-08T23:30").toInstant()));

        assertThat(codeOf(RedemptionRules.againstReversing(redeemed, at(time)))).isEqualTo(refusal);
    }

    @ParameterizedTest
    @CsvSource({"12, true", "345, true", "1, false", "34, false", "45, false"})
    void anOrderIsGoodOnlyAtTheShopsThatItNames(long shopId, boolean good) {
        assertThat(order(Map.of("storedShopIds", "12,345")).canBeRedeemedAt(shopId))
                .isEqualTo(good);
    }

    private static Order order(Map<String, ?> components) {
        return BY_COMPONENT.convertValue(components, Order.class);
    }

    private static ZonedDateTime at(String time) {
        return LocalDateTime.parse(time).atZone(ZoneId.of("Asia/Shanghai"));
    }

    private static String codeOf(Optional<Refusal> refusal) {
        return refusal.map(it -> it.code().name()).orElse("none");
    }
}
