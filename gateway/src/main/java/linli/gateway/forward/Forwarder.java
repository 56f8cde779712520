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
        var request = exchange.getRequest();
        var response = exchange.getResponse();
        var mount = Mount.of(request.getURI().getRawPath());
        // The body first: a client that dawdles over it must not count as in flight.
        return Bodies.of(request)
                .flatMap(body -> limits.within(visit.target(), () -> {
                    visit.attachTo(exchange);
                    if (visit.endpoint().bundlePath() == null) {
                        return routes.filter(exchange.mutate()
                                .request(new ForwardedRequest(request, visit.target(), body))
                                .response(new ServiceReply(response, mount, onAnswer))
                                .build());
                    }
                    return bundler.forward(visit, request, body).flatMap(part -> {
                        var answer = new Answer(part.status(), part.body().getBytes(StandardCharsets.UTF_8));
                        onAnswer.accept(answer, part.share());
                        if (part.location() != null) {
                            response.getHeaders().set(HttpHeaders.LOCATION, part.location());
                        }
                        return answer.send(mount, response);
                    });
                }));
    }
}
