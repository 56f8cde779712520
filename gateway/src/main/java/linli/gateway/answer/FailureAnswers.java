package linli.gateway.answer;

import linli.common.api.Code;
import linli.common.api.Language;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.cluster.ThrottledLog;
import linli.common.discovery.Replicas;
import linli.common.monitor.Trace;
import linli.gateway.route.Mount;
import linli.gateway.route.Visit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.cloud.gateway.support.NotFoundException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** Puts whatever went wrong in the gateway into the same envelope that the services use. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
public class FailureAnswers implements ErrorWebExceptionHandler {

    private final JsonMapper json;
    private final ThrottledLog log = new ThrottledLog(FailureAnswers.class);

    FailureAnswers(JsonMapper json) {
        this.json = json;
    }

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        var response = exchange.getResponse();
        if (response.isCommitted()) {
            return Mono.error(failure);
        }
        var request = exchange.getRequest();
        var visit = Visit.of(exchange);
        var code = codeOf(failure, visit);
        var language = Language.preferredBy(request.getHeaders().getFirst(HttpHeaders.ACCEPT_LANGUAGE));
        response.getHeaders().clear();
        if (visit != null) {
            response.getHeaders().set(Trace.HEADER, visit.traceId());
        }
        return new Answer(code.status(), json.writeValueAsBytes(Reply.refused(code, language)))
                .send(Mount.of(request.getURI().getRawPath()), response);
    }

    private Code codeOf(Throwable failure, @Nullable Visit forwarded) {
        if (failure instanceof Refusal refusal) {
            return refusal.code();
        }
        try (var _ = Trace.logged(forwarded == null ? null : forwarded.traceId())) {
            log.warn(
                    "{}: {}",
                    forwarded == null ? "Not forwarded" : forwarded.endpoint().name(),
                    failure.toString());
        }
        boolean neverSent = Replicas.wasNotReached(failure) || failure instanceof NotFoundException;
        return forwarded != null && forwarded.endpoint().isWrite() && !neverSent
                ? Code.OUTCOME_UNKNOWN
                : Code.UNAVAILABLE;
    }
}
