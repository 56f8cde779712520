package linli.shop.staff;

import java.time.Duration;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import linli.common.attempt.AttemptCounter;
import linli.common.attempt.AttemptCounter.Limit;
import linli.common.user.UserApi.PhoneQuery;
import linli.common.user.UserContact;
import linli.shop.ShopCode;
import linli.shop.UserClient;
import org.springframework.stereotype.Component;

/** Finds a user by phone for a manager. Look-ups are counted, or a merchant could learn who has every number. */
@Component
class PhoneLookUp {
    private static final int MISSES_AN_HOUR = 20;
    private static final int LOOK_UPS_A_DAY = 500;

    private final UserClient users;
    private final AttemptCounter attempts;

    PhoneLookUp(UserClient users, AttemptCounter attempts) {
        this.users = users;
        this.attempts = attempts;
    }

    UserContact find(Caller manager, String phone) {
        var prefix = "staff-look-ups:{" + manager.id() + "}:";
        var misses = Limit.fixed(prefix + "misses", MISSES_AN_HOUR, Duration.ofHours(1));
        var wait = attempts.tryCount(misses, Limit.fixed(prefix + "all", LOOK_UPS_A_DAY, Duration.ofDays(1)));
        if (wait.isPositive()) {
            throw new Refusal(Code.TOO_MANY_REQUESTS)
                    .saying("按手机号查找的次数过多，请稍后再试", "Too many phone numbers have been looked up; try again later")
                    .retryAfter(wait);
        }
        boolean missed = false;
        try {
            var match = users.withPhone(new PhoneQuery(phone));
            if (!match.wellFormed()) {
                throw new InvalidField("phone", "手机号格式错误！", "is not a mainland mobile number");
            }
            var user = match.user();
            if (user == null) {
                missed = true;
                throw new Refusal(ShopCode.USER_NOT_FOUND, "phone")
                        .saying("该手机号还没有注册，请让对方先登录一次", "Nobody has that number yet; ask them to log in once first");
            }
            return user;
        } finally {
            if (!missed) {
                attempts.takeBack(misses);
            }
        }
    }
}
