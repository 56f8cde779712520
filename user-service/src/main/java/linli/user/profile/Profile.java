package linli.user.profile;

import java.time.LocalDate;
import linli.common.follow.FollowCounts;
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
        int level) {

    static Profile blank(long userId) {
        return new Profile(userId, "", null, null, null, 0, 0, 0, 0);
    }

    Profile with(FollowCounts counts) {
        return new Profile(
                userId, city, introduce, gender, birthday, counts.fans(), counts.followees(), credits, level);
    }
}
