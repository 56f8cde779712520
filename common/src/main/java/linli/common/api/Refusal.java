package linli.common.api;

import org.jspecify.annotations.Nullable;

/** Ends a request with a code. It is an answer, not a fault, so it has no stack trace and is not logged. */
public final class Refusal extends RuntimeException {
    private final Code code;
    private final @Nullable String field;

    public Refusal(Code code) {
        this(code, null);
    }

    public Refusal(Code code, @Nullable String field) {
        super(code.name(), null, false, false);
        this.code = code;
        this.field = field;
    }

    public Code code() {
        return code;
    }

    public Reply<Void> reply(Language language) {
        Reply<Void> reply = Reply.refused(code, language);
        return field == null ? reply : reply.aboutField(field);
    }
}
