package linli.common.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One client's request within a bundle. The gateway sends the requests for a hot endpoint that arrive together as one
 * JSON array of these, and the service replies with an array of {@link Part}, in the same order.
 *
 * @param parameters path variables and query parameters, as the client spelt them
 * @param prefersAsync whether the client sent {@code Prefer: respond-async}
 */
public record Call(
        @Nullable Caller caller,
        Language language,
        Freshness freshness,
        Map<String, String> parameters,
        @Nullable String body,
        boolean prefersAsync) {

    /** One client's reply within a bundle. {@code share} is the value of {@link Headers#SHARE}. */
    public record Part(
            int status,
            String body,
            @Nullable String location,
            @Nullable String share) {}

    public Caller loggedIn() {
        if (caller == null) {
            throw new Refusal(Code.UNAUTHENTICATED);
        }
        return caller;
    }

    public long id(String name) {
        try {
            return Long.parseLong(parameters.getOrDefault(name, "").strip());
        } catch (NumberFormatException e) {
            throw InvalidField.notWhole(name);
        }
    }
}
