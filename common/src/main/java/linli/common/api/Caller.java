package linli.common.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Who sent a request, as the gateway verified it: a user, or a shop's key. A controller that takes one needs login, unless
 * it is nullable. Keys reach only the routes that are marked {@code keys}.
 *
 * @param id a user's id, or a key's id negated. So a key is never taken for a user, and has limits and idempotency keys of
 *     its own
 * @param scope null for a user
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Caller(long id, Role role, @Nullable KeyScope scope) {

    /** The shop that a key acts for, and who owned it when the key was made. */
    public record KeyScope(long shopId, long ownerId) {}

    public Caller(long id, Role role) {
        this(id, role, null);
    }

    public static Caller ofKey(long keyId, long shopId, long ownerId) {
        return new Caller(-keyId, Role.USER, new KeyScope(shopId, ownerId));
    }

    /** Reads what {@link #format()} wrote, in Redis or in the {@link Headers#CALLER} header. */
    public static Caller parse(String text) {
        if (text.startsWith("key:")) {
            var parts = text.split(":", -1);
            return ofKey(Long.parseLong(parts[1]), Long.parseLong(parts[2]), Long.parseLong(parts[3]));
        }
        int colon = text.indexOf(':');
        return new Caller(Long.parseLong(text, 0, colon, 10), Role.valueOf(text.substring(colon + 1)));
    }

    public String format() {
        return scope == null ? id + ":" + role : "key:" + keyId() + ":" + scope.shopId() + ":" + scope.ownerId();
    }

    @JsonIgnore
    public boolean isKey() {
        return scope != null;
    }

    /** Whether this is a key of that shop, made under its present owner. */
    public boolean isKeyOf(long shopId, long ownerId) {
        return new KeyScope(shopId, ownerId).equals(scope);
    }

    /** Only for a key. */
    public long keyId() {
        requireScope();
        return -id;
    }

    /** Only for a key. */
    public long shopId() {
        return requireScope().shopId();
    }

    /** A key has no role at all. */
    public boolean is(Role least) {
        return !isKey() && role.compareTo(least) >= 0;
    }

    public void mustBe(Role least) {
        if (!is(least)) {
            throw new Refusal(Code.FORBIDDEN);
        }
    }

    /** Refuses unless the caller is one of these users, or an admin. */
    public void mustBeOneOf(long... users) {
        if (LongStream.of(users).noneMatch(user -> user == id)) {
            mustBe(Role.ADMIN);
        }
    }

    private KeyScope requireScope() {
        return Objects.requireNonNull(scope, "The caller is a user, not a key");
    }
}
