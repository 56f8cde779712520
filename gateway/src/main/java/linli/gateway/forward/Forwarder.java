package linli.gateway.forward;

import java.nio.charset.StandardCharsets;
import java.util.function.BiConsumer;
import linli.gateway.answer.Answer;
import linli.gateway.limit.Limits;
import linli.gateway.route.Mount;
import linli.gateway.route.Visit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Takes an admitted request to its service, and the service's answer to the client. */
@Component
public class Forwarder {
    private final Bundler bundler;
    private final Limits limits;

    Forwarder(Bundler bundler, Limits limits) {
        this.bundler = bundler;
        this.limits = limits;
    }

    /** {@code onAnswer} gets the answer and its {@link Headers#SHARE} header before the client does. */
    public Mono<Void> forward(
            ServerWebExchange exchange,
            WebFilterChain routes,
            Visit visit,
            BiConsumer<Answer, @Nullable String> onAnswer) {
        // Only the wait for the service counts as in flight, not a client that is slow to send or to read.
        return Bodies.of(exchange.getRequest(), visit.endpoint()).flatMap(body -> {
            var permit = limits.admit(visit.target());
            BiConsumer<Answer, @Nullable String> onArrival = (answer, share) -> {
                permit.run();
                onAnswer.accept(answer, share);
            };
            visit.attachTo(exchange);
            return Mono.defer(() -> visit.endpoint().bundlePath() == null
                            ? route(exchange, routes, visit, body, onArrival)
                            : bundle(exchange, visit, body, onArrival))
                    .doFinally(_ -> permit.run());
        });
    }

    private static Mono<Void> route(
            ServerWebExchange exchange,
            WebFilterChain routes,
            Visit visit,
            byte[] body,
            BiConsumer<Answer, @Nullable String> onAnswer) {
        return routes.filter(exchange.mutate()
                .request(new ForwardedRequest(exchange.getRequest(), visit.target(), body))
                .response(new ServiceReply(exchange.getResponse(), mountOf(exchange), onAnswer))
                .build());
    }

    private Mono<Void> bundle(
            ServerWebExchange exchange, Visit visit, byte[] body, BiConsumer<Answer, @Nullable String> onAnswer) {
        return bundler.forward(visit, exchange.getRequest(), body).flatMap(part -> {
            var answer = new Answer(part.status(), part.body().getBytes(StandardCharsets.UTF_8));
            onAnswer.accept(answer, part.share());
            if (part.location() != null) {
                exchange.getResponse().getHeaders().set(HttpHeaders.LOCATION, part.location());
            }
            return answer.send(mountOf(exchange), exchange.getResponse());
        });
    }

    private static Mount mountOf(ServerWebExchange exchange) {
        return Mount.of(exchange.getRequest().getURI().getRawPath());
    }
}
