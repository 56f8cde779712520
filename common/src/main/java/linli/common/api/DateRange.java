package linli.common.api;

import java.time.Clock;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code from} and {@code to} parameters of a report: days in the business zone, both included. */
public record DateRange(LocalDate first, LocalDate last) {
    private static final int DEFAULT_DAYS = 7;
    private static final int MOST_DAYS = 366;

    /** By default it is the week that ends today. */
    public static DateRange parse(@Nullable String from, @Nullable String to, Clock clock) {
        var last = date("to", to, LocalDate.now(clock));
        var first = date("from", from, last.minusDays(DEFAULT_DAYS - 1));
        if (first.isAfter(last)) {
            throw new InvalidField("from", "不能晚于 to", "must not be after to");
        }
        if (ChronoUnit.DAYS.between(first, last) >= MOST_DAYS) {
            throw new InvalidField("from", "一次最多查询 366 天", "the range must be at most 366 days");
        }
        return new DateRange(first, last);
    }

    public Stream<LocalDate> days() {
        return first.datesUntil(last.plusDays(1));
    }

    private static LocalDate date(String field, @Nullable String text, LocalDate otherwise) {
        if (text == null || text.isEmpty()) {
            return otherwise;
        }
        try {
            var date = LocalDate.parse(text);
            if (date.getYear() >= 1970 && date.getYear() <= 9999) {
                return date;
            }
        } catch (DateTimeParseException _) {
            // Refused below, as a year out of range is.
        }
        throw new InvalidField(field, "应为日期，如 2027-01-31", "must be a date such as 2027-01-31");
    }
}
