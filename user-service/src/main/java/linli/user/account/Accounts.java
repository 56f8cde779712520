package linli.user.account;

import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.user.session.SessionStore;
import org.springframework.stereotype.Service;

@Service
public class Accounts {
    public static final Caller BUILT_IN_ADMIN = new Caller(User.BUILT_IN_ADMIN, Role.ADMIN);

    private final UserMapper users;
    private final SessionStore sessions;

    Accounts(UserMapper users, SessionStore sessions) {
        this.users = users;
        this.sessions = sessions;
    }

    /** Creates users with generated nicknames. */
    public List<Caller> register(int count) {
        var rows = Stream.generate(() -> newUser(ThreadLocalRandom.current()))
                .limit(count)
                .toList();
        users.insertAll(rows);
        return rows.stream().map(user -> new Caller(user.id, Role.USER)).toList();
    }

    User get(long id) {
        var user = users.selectById(id);
        if (user == null) {
            throw new Refusal(Code.USER_NOT_FOUND);
        }
        return user;
    }

    /** Fails closed: if this stops halfway, the user's sessions have the least role, not the old one. */
    void changeRole(long id, Role role) {
        sessions.rewrite(new Caller(id, Role.USER));
        if (!users.setRole(id, role)) {
            throw new Refusal(Code.USER_NOT_FOUND);
        }
        // Until MySQL agrees afterwards, since another admin's change may have crossed this one.
        Role written;
        do {
            written = role;
            sessions.rewrite(new Caller(id, written));
            role = get(id).role;
        } while (role != written);
    }

    private static User newUser(RandomGenerator random) {
        var user = new User();
        user.nickName = "user_" + HexFormat.of().toHexDigits(random.nextLong(), 10);
        return user;
    }
}
