package linli.user.checkin;

import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.util.List;
import linli.common.api.Call;
import linli.common.api.Caller;
import linli.common.api.InvalidField;
import linli.common.api.Reply;
import linli.common.web.Bundles;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CheckInController {
    /** No year outside this one to the present has check-ins, and asking for one must not cost Redis a key. */
    private static final int FIRST_YEAR = 2000;

    record Calendar(YearMonth month, List<Integer> days, int total) {}

    private final CheckIns checkIns;
    private final Clock clock;
    private final Bundles bundles;

    CheckInController(CheckIns checkIns, Clock clock, Bundles bundles) {
        this.checkIns = checkIns;
        this.clock = clock;
        this.bundles = bundles;
    }

    /** {@code POST /user/sign} */
    @PostMapping("/bundles/check-ins")
    List<Call.Part> checkIn(@RequestBody List<Call> calls) {
        return bundles.write(
                calls,
                call -> call.loggedIn().id(),
                users -> {
                    checkIns.add(users, LocalDate.now(clock));
                    return users;
                },
                (_, _, _) -> ResponseEntity.ok(Reply.done()));
    }

    /** {@code GET /user/sign/count} */
    @PostMapping("/bundles/streaks")
    List<Call.Part> streak(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                call -> call.loggedIn().id(),
                users -> checkIns.streaks(users, LocalDate.now(clock)),
                (_, streak, _) -> ResponseEntity.ok(Reply.of(streak)));
    }

    @GetMapping("/user/sign/month")
    Reply<Calendar> calendar(Caller caller, @RequestParam @Nullable String month) {
        var present = YearMonth.now(clock);
        var asked = month == null ? present : parse(month);
        List<Integer> days = asked.getYear() < FIRST_YEAR || asked.isAfter(present)
                ? List.of()
                : checkIns.daysIn(caller.id(), asked);
        return Reply.of(new Calendar(asked, days, days.size()));
    }

    private static YearMonth parse(String month) {
        try {
            return YearMonth.parse(month);
        } catch (DateTimeParseException e) {
            throw new InvalidField("month", "应为月份，如 2027-01", "must be a month such as 2027-01");
        }
    }
}
