package linli.shop.uv;

import java.time.Clock;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import linli.common.api.Caller;
import linli.common.api.InvalidField;
import linli.common.api.Reply;
import linli.shop.directory.Shops;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class UvController {
    private static final int DEFAULT_DAYS = 7;
    private static final int MOST_DAYS = 366;

    private final Shops shops;
    private final Visitors visitors;
    private final Clock clock;

    UvController(Shops shops, Visitors visitors, Clock clock) {
        this.shops = shops;
        this.visitors = visitors;
        this.clock = clock;
    }

    /** Both days are included. By default it is the week that ends today. */
    @GetMapping("/shop/{id}/uv")
    Reply<Visitors.Report> uv(
            Caller caller,
            @PathVariable long id,
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to) {
        shops.managedBy(caller, id);
        var last = date("to", to, LocalDate.now(clock));
        var first = date("from", from, last.minusDays(DEFAULT_DAYS - 1));
        if (first.isAfter(last)) {
            throw new InvalidField("from", "不能晚于 to", "must not be after to");
        }
        if (ChronoUnit.DAYS.between(first, last) >= MOST_DAYS) {
            throw new InvalidField("from", "一次最多查询 366 天", "the range must be at most 366 days");
        }
        return Reply.of(visitors.report(id, first, last));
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
