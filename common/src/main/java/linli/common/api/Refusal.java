package linli.common.api;

import org.jspecify.annotations.Nullable;

/** Ends a request with a code. It is an answer, not a fault, so it has no stack trace and is not logged. */
public final class Refusal extends RuntimeException {
    private final Code code;
    private final @Nullable String field;
    private final @Nullable String status;

    public Refusal(Code code) {
        this(code, null);
    }

    public Refusal(Code code, @Nullable String field) {
        this(code, field, null);
    }

    /** A step that an order's status does not allow. */
    public static Refusal inStatus(Enum<?> status) {
        return new Refusal(Code.WRONG_STATUS, null, status.name());
    }

    private Refusal(Code code, @Nullable String field, @Nullable String status) {
        super(code.name(), null, false, false);
        this.code = code;
        this.field = field;
        this.status = status;
    }

    public Code code() {
        return code;
    }

    public Reply<Void> reply(Language language) {
        Reply<Void> reply = Reply.refused(code, language);
        if (status != null) {
            return reply.inStatus(status);
        }
        return field == null ? reply : reply.aboutField(field);
    }
}
