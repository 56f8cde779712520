package linli.order.redemption;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import linli.common.api.Refusal;
import linli.common.sale.ValidTimes;
import linli.order.OrderCode;
import linli.order.lifecycle.Step;
import linli.order.lifecycle.WrongStatusRefusals;
import linli.order.orders.Order;

/** Why an order cannot be redeemed, or its redemption reversed. {@code now} is in the business zone. */
final class RedemptionRules {
    private static final Duration REVERSIBLE_FOR = Duration.ofHours(1);

    private RedemptionRules() {}

    static Optional<Refusal> againstRedeeming(Order order, boolean shopOpen, ZonedDateTime now) {
        if (!shopOpen) {
            return Optional.of(new Refusal(OrderCode.SHOP_UNAVAILABLE));
        }
        if (!Step.REDEEM.suitsAt(now.toInstant(), order)) {
            return Optional.of(wrongStatus(order, now));
        }
        return ValidTimes.of(order.validDays(), order.validHours()).isValidAt(now)
                ? Optional.empty()
                : Optional.of(notValidNow(order));
    }

    static Optional<Refusal> againstReversing(Order order, ZonedDateTime now) {
        if (!Step.UNREDEEM.suits(order)) {
            return Optional.of(wrongStatus(order, now));
        }
        return Objects.requireNonNull(order.redeemTime()).plus(REVERSIBLE_FOR).isBefore(now.toInstant())
                ? Optional.of(new Refusal(OrderCode.TOO_LATE_TO_REVERSE))
                : Optional.empty();
    }

    private static Refusal wrongStatus(Order order, ZonedDateTime now) {
        return WrongStatusRefusals.of(order, order.statusAt(now.toInstant()), now.getZone());
    }

    private static Refusal notValidNow(Order order) {
        var days = order.validDays();
        var hours = order.validHours() == null ? "" : " " + order.validHours();
        return new Refusal(OrderCode.NOT_VALID_NOW)
                .with("orderId", order.id())
                .saying(
                        "现在不能使用此券，可用时间：" + (days == null ? "每天" : namesOf(days, Locale.CHINA, "、")) + hours,
                        "The voucher cannot be used now. It is valid "
                                + (days == null ? "daily" : namesOf(days, Locale.ENGLISH, ", "))
                                + hours);
    }

    private static String namesOf(List<Integer> days, Locale locale, String separator) {
        return days.stream()
                .map(day -> DayOfWeek.of(day).getDisplayName(TextStyle.SHORT, locale))
                .collect(Collectors.joining(separator));
    }
}
