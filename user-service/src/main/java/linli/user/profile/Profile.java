package linli.user.profile;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** hmdp's {@code UserInfo}. {@code gender} is true for female; {@code followee} counts those whom the user follows. */
record Profile(
        long userId,
        String city,
        @Nullable String introduce,
        @Nullable Boolean gender,
        @Nullable LocalDate birthday,
        int fans,
        int followee,
        int credits,
        int level) {}
