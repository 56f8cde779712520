package linli.user.login;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.batch.Scripts;
import linli.user.account.Phone;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/**
 * Counts attempts in Redis before they are made, so that a burst cannot outrun a limit. Codes and passwords share no
 * counter: whoever guesses at a password cannot keep its owner from logging in by SMS.
 */
@Component
class Attempts {
    private static final RedisScript<Boolean> ADMIT = Scripts.load("admit", Boolean.class);

    private static final RedisScript<Boolean> FORGIVE = Scripts.load("forgive", Boolean.class);

    private static final String CODES = "attempts:{code}:";
    private static final String PASSWORDS = "attempts:{password}:";

    private static final int WRONG_PASSWORDS_IN_A_ROW = 5;
    private static final Duration LOCKOUT = Duration.ofMinutes(15);
    private static final Duration HOUR = Duration.ofHours(1);
    private static final Duration DAY = Duration.ofDays(1);

    private record Limit(String key, int most, Duration window) {}

    private final StringRedisTemplate redis;
    private final LoginSettings settings;

    Attempts(StringRedisTemplate redis, LoginSettings settings) {
        this.redis = redis;
        this.settings = settings;
    }

    /** One address gets half of a phone's codes, so one stranger does not use up the owner's. */
    void admitCode(Phone phone, String client) {
        admit(
                Code.TOO_MANY_CODES,
                new Limit(CODES + "pause:" + phone.digits(), 1, settings.codePause()),
                new Limit(codesTo(phone), settings.phoneCodesADay(), DAY),
                new Limit(codesTo(phone) + ":" + client, Math.ceilDiv(settings.phoneCodesADay(), 2), DAY),
                new Limit(CODES + "address:" + client, settings.addressCodesAnHour(), HOUR),
                new Limit(CODES + "all", settings.codesAnHour(), HOUR));
    }

    /** Our own failure must not cost a phone its codes for the day. */
    void codeWasNotSent(Phone phone, String client) {
        redis.execute(FORGIVE, List.of(codesTo(phone), codesTo(phone) + ":" + client));
    }

    /** The tight limit is on one address's guesses at one phone, so one stranger does not use up the owner's. */
    void admitPassword(Phone phone, String client) {
        admit(
                Code.TOO_MANY_PASSWORDS,
                new Limit(runOf(phone, client), WRONG_PASSWORDS_IN_A_ROW, LOCKOUT),
                new Limit(passwordsOf(phone), settings.phonePasswordsAnHour(), HOUR),
                new Limit(PASSWORDS + "address:" + client, settings.addressPasswordsAnHour(), HOUR));
    }

    void passwordWasRight(Phone phone, String client) {
        redis.delete(runOf(phone, client));
    }

    void passwordWasNotCompared(Phone phone, String client) {
        redis.execute(FORGIVE, List.of(runOf(phone, client), passwordsOf(phone)));
    }

    /** A change takes a session, so only the account's holder can use these up. */
    void admitPasswordChange(long userId) {
        admit(Code.TOO_MANY_REQUESTS, new Limit(PASSWORDS + "change:" + userId, 10, HOUR));
    }

    private static String codesTo(Phone phone) {
        return CODES + "phone:" + phone.digits();
    }

    private static String passwordsOf(Phone phone) {
        return PASSWORDS + "phone:" + phone.digits();
    }

    private static String runOf(Phone phone, String client) {
        return PASSWORDS + "run:" + phone.digits() + ":" + client;
    }

    private void admit(Code refusal, Limit... limits) {
        var keys = Arrays.stream(limits).map(Limit::key).toList();
        var arguments = Arrays.stream(limits)
                .flatMap(limit -> Stream.of(
                        Integer.toString(limit.most()),
                        Long.toString(limit.window().toMillis())));
        if (!redis.execute(ADMIT, keys, arguments.toArray())) {
            throw new Refusal(refusal);
        }
    }
}
