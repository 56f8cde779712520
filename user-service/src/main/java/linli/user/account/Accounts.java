package linli.user.account;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.common.api.Role;
import linli.common.broker.Outbox;
import linli.common.user.FaceChanged;
import linli.user.session.SessionStore;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Every write to a user, and the sessions that must follow it. */
@Service
public class Accounts {
    public static final Caller BUILT_IN_ADMIN = new Caller(9_000_000_000L, Role.ADMIN);

    private final UserMapper users;
    private final Cards cards;
    private final SessionStore sessions;
    private final TransactionTemplate transactions;
    private final Outbox outbox;

    Accounts(UserMapper users, Cards cards, SessionStore sessions, TransactionTemplate transactions, Outbox outbox) {
        this.users = users;
        this.cards = cards;
        this.sessions = sessions;
        this.transactions = transactions;
        this.outbox = outbox;
    }

    public Account get(long id) {
        return find(id).orElseThrow(() -> new Refusal(Code.USER_NOT_FOUND));
    }

    public Optional<Account> find(long id) {
        return users.withId(id);
    }

    public Optional<Account> find(Phone phone) {
        return users.withPhone(phone.digits());
    }

    public Account findOrRegister(Phone phone) {
        return find(phone).orElseGet(() -> {
            try {
                return get(insert(List.of(User.withGeneratedName(phone))).getFirst());
            } catch (DuplicateKeyException registeredMeanwhile) {
                return find(phone).orElseThrow();
            }
        });
    }

    /** Creates users who have no phone, and so no way to log in. */
    public List<Caller> register(int count) {
        var rows =
                Stream.generate(() -> User.withGeneratedName(null)).limit(count).toList();
        return insert(rows).stream().map(id -> new Caller(id, Role.USER)).toList();
    }

    /**
     * Returns the new session's token. A change of role since {@code account} was read either finds the session in the
     * index, or has committed by the time the role is read again here.
     */
    public String logIn(Account account) {
        var token = sessions.open(account.asCaller());
        bringSessionsInLine(account.asCaller());
        return token;
    }

    public void setPasswordHash(long id, String hash) {
        users.setPasswordHash(id, hash);
    }

    /** Fails closed: if this stops halfway, the user's sessions have the least role, not the old one. */
    public void changeRole(long id, Role role) {
        sessions.rewrite(new Caller(id, Role.USER));
        transactions.executeWithoutResult(_ -> {
            if (!users.setRole(id, role)) {
                throw new Refusal(Code.USER_NOT_FOUND);
            }
            cards.changed(List.of(id));
        });
        var changed = new Caller(id, role);
        sessions.rewrite(changed);
        bringSessionsInLine(changed);
    }

    public boolean someAdminCanLogIn() {
        return users.someAdminHasAPhone();
    }

    void edit(long id, CardChange change) {
        transactions.executeWithoutResult(_ -> {
            users.edit(id, change);
            cards.changed(List.of(id));
            outbox.publish(FaceChanged.TOPIC, List.of(new FaceChanged(id)));
        });
    }

    private List<Long> insert(List<User> rows) {
        return transactions.execute(_ -> {
            users.insertAll(rows);
            var ids = rows.stream().map(user -> user.id).toList();
            cards.changed(ids);
            return ids;
        });
    }

    /** Rewrites until MySQL agrees with what was written last, since another change may have crossed that write. */
    void bringSessionsInLine(Caller written) {
        var current = get(written.id()).asCaller();
        if (!current.equals(written)) {
            sessions.rewrite(current);
            bringSessionsInLine(current);
        }
    }
}
