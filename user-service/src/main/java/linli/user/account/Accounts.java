package linli.user.account;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.user.UserCode;
import linli.user.session.SessionStore;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Service;

/** Finds and registers accounts, logs them in, and changes their passwords and roles. */
@Service
public class Accounts {
    public static final Caller BUILT_IN_ADMIN = new Caller(9_000_000_000L, Role.ADMIN);

    private final UserMapper mapper;
    private final UserStore users;
    private final SessionStore sessions;

    Accounts(UserMapper mapper, UserStore users, SessionStore sessions) {
        this.mapper = mapper;
        this.users = users;
        this.sessions = sessions;
    }

    public Account get(long id) {
        return find(id).orElseThrow(() -> new Refusal(UserCode.USER_NOT_FOUND));
    }

    public Optional<Account> find(long id) {
        return mapper.withId(id);
    }

    public Optional<Account> find(Phone phone) {
        return mapper.withPhone(phone.digits());
    }

    public Account findOrRegister(Phone phone) {
        return find(phone).orElseGet(() -> {
            try {
                return get(
                        users.insert(List.of(UserRow.withGeneratedName(phone))).getFirst());
            } catch (DuplicateKeyException registeredMeanwhile) {
                return find(phone).orElseThrow();
            }
        });
    }

    /** Creates users who have no phone, and so no way to log in. */
    public List<Caller> register(int count) {
        var rows = Stream.generate(() -> UserRow.withGeneratedName(null))
                .limit(count)
                .toList();
        return users.insert(rows).stream().map(id -> new Caller(id, Role.USER)).toList();
    }

    /** Returns the new session's token. */
    public String logIn(Account account) {
        return sessions.open(account.asCaller());
    }

    public void setPasswordHash(long id, String hash) {
        mapper.setPasswordHash(id, hash);
    }

    public void changeRole(long id, Role role) {
        sessions.changeRole(id, () -> users.setRole(id, role));
    }

    /** Call it within {@link SessionStore#changeRole}. An admin stays an admin. */
    public void promoteToMerchant(long id) {
        if (users.lockRole(id) == Role.USER) {
            users.setRole(id, Role.MERCHANT);
        }
    }

    /** Returns the user's role, which then cannot change until the caller's transaction ends. */
    public Role lockRole(long id) {
        return users.lockRole(id);
    }

    public boolean someAdminCanLogIn() {
        return mapper.someAdminHasAPhone();
    }
}
