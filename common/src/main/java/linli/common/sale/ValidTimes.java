package linli.common.sale;

import java.time.DayOfWeek;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** When in a week a voucher can be redeemed. Hours that run past midnight belong to the day on which they start. */
public record ValidTimes(Set<DayOfWeek> days, ValidHours hours) {

    public ValidTimes {
        days = Set.copyOf(days);
    }

    /** From the two fields of {@link Terms}. Null stands for every day, or for all day. */
    public static ValidTimes of(@Nullable List<Integer> validDays, @Nullable String validHours) {
        return new ValidTimes(
                validDays == null
                        ? Set.of(DayOfWeek.values())
                        : validDays.stream().map(DayOfWeek::of).collect(Collectors.toSet()),
                validHours == null
                        ? ValidHours.ALL_DAY
                        : ValidHours.parse(validHours).orElseThrow());
    }

    /** The time must be in the business zone. */
    public boolean isValidAt(ZonedDateTime time) {
        int minute = time.get(ChronoField.MINUTE_OF_DAY);
        var day = time.getDayOfWeek();
        return (days.contains(day) && hours.includesOnFirstDay(minute))
                || (days.contains(day.minus(1)) && hours.includesOnNextDay(minute));
    }
}
