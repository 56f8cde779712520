package linli.common.idempotency;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import linli.common.api.Code;
import linli.common.api.Language;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.cluster.ClusterSettings;
import linli.common.cluster.Outages;
import linli.common.cluster.ThrottledLog;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.util.ContentCachingResponseWrapper;
import tools.jackson.databind.json.JsonMapper;

/** Stores the first successful answer to a write that has an {@code Idempotency-Key}, and gives it to every repeat. */
@Order(0)
class IdempotencyFilter extends HttpFilter {
    private static final Set<String> WRITES = Set.of("POST", "PUT", "PATCH", "DELETE");
    private static final Pattern KEY = Pattern.compile("\\p{Graph}{1,128}");

    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    record Answer(
            int status,
            @Nullable String contentType,
            @Nullable String location,
            byte[] body) {}

    private final ThrottledLog log = new ThrottledLog(IdempotencyFilter.class);
    private final IdempotencyKeyStore keys;
    private final String secret;
    private final JsonMapper json;

    IdempotencyFilter(IdempotencyKeyStore keys, ClusterSettings cluster, JsonMapper json) {
        this.keys = keys;
        this.secret = cluster.secret();
        this.json = json;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        var key = request.getHeader(Idempotency.HEADER);
        if (key == null || !WRITES.contains(request.getMethod())) {
            chain.doFilter(request, response);
            return;
        }
        var language = Language.preferredBy(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
        if (!KEY.matcher(key).matches()) {
            var reason = language.pick("应为 1 到 128 个可见 ASCII 字符", "must be 1 to 128 visible ASCII characters");
            refuse(response, 400, Reply.invalid(Idempotency.HEADER, reason));
            return;
        }
        var hashed = new HashedRequest(request);
        var keyed = KeyedRequest.of(request, key, hashed.contentHash(), secret);
        Optional<byte[]> stored;
        try {
            stored = keys.claim(keyed);
        } catch (Refusal refusal) {
            refuse(response, refusal.code().status(), refusal.reply(language));
            return;
        } catch (DataAccessException e) {
            // This attempt has changed nothing, but an earlier one may have.
            log.warn("An idempotency key could not be claimed: {}", Outages.causeOf(e));
            refuse(response, Code.OUTCOME_UNKNOWN.status(), Reply.refused(Code.OUTCOME_UNKNOWN, language));
            return;
        }
        if (stored.isPresent()) {
            send(response, json.readValue(stored.get(), Answer.class));
            return;
        }
        var recorded = new ContentCachingResponseWrapper(response);
        try {
            ScopedValue.where(Idempotency.CURRENT, keyed).call(() -> {
                chain.doFilter(hashed, recorded);
                return keyed;
            });
        } catch (IOException | ServletException | RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new ServletException(e);
        }
        finish(keyed, recorded);
        recorded.copyBodyToResponse();
    }

    private void finish(KeyedRequest keyed, ContentCachingResponseWrapper response) {
        var answer = new Answer(
                response.getStatus(),
                response.getContentType(),
                response.getHeader(HttpHeaders.LOCATION),
                response.getContentAsByteArray());
        try {
            if (answer.status() < 400) {
                keys.storeAnswer(keyed, json.writeValueAsBytes(answer));
            } else if (mayHaveWritten(answer)) {
                keys.release(keyed);
            } else {
                keys.free(keyed);
            }
        } catch (DataAccessException e) {
            // The client still gets its answer. A repeat runs the handler again, as it would after a crash.
            log.warn("An idempotency key could not be updated: {}", Outages.causeOf(e));
        }
    }

    private static boolean mayHaveWritten(Answer failure) {
        return failure.status() == 500
                || (failure.status() > 500
                        && new String(failure.body(), StandardCharsets.UTF_8).contains(Code.OUTCOME_UNKNOWN.name()));
    }

    private void refuse(HttpServletResponse response, int status, Reply<Void> reply) throws IOException {
        send(response, new Answer(status, MediaType.APPLICATION_JSON_VALUE, null, json.writeValueAsBytes(reply)));
    }

    private static void send(HttpServletResponse response, Answer answer) throws IOException {
        response.setStatus(answer.status());
        response.setContentType(answer.contentType());
        if (answer.location() != null) {
            response.setHeader(HttpHeaders.LOCATION, answer.location());
        }
        response.getOutputStream().write(answer.body());
    }
}
