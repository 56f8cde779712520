package linli.user.profile;

import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import linli.common.api.InvalidField;
import org.jspecify.annotations.Nullable;

/** The body of {@code PUT /user/info}. What it leaves out stays as it is, and the counters are not the user's to set. */
record ProfileChange(
        @Size(max = 64) @Nullable String city,
        @Size(max = 128) @Nullable String introduce,
        @Nullable Boolean gender,
        @Nullable LocalDate birthday) {

    private static final int EARLIEST_BIRTH_YEAR = 1900;

    void checkBirthday(LocalDate today) {
        if (birthday != null && (birthday.getYear() < EARLIEST_BIRTH_YEAR || birthday.isAfter(today))) {
            throw new InvalidField("birthday", "应在 1900 年与今天之间", "must lie between 1900 and today");
        }
    }
}
