package linli.gateway.forward;

import java.nio.charset.StandardCharsets;
import java.util.function.BiConsumer;
import linli.gateway.answer.Answer;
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

    Forwarder(Bundler bundler) {
        this.bundler = bundler;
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
        if (visit.endpoint().bundlePath() == null) {
            return ForwardedRequest.read(request, visit.target()).flatMap(forwarded -> {
                visit.attachTo(exchange);
                var reply = new ServiceReply(response, mount, onAnswer);
                return routes.filter(
                        exchange.mutate().request(forwarded).response(reply).build());
            });
        }
        visit.attachTo(exchange);
        return bundler.forward(visit, request).flatMap(part -> {
            var answer = new Answer(part.status(), part.body().getBytes(StandardCharsets.UTF_8));
            onAnswer.accept(answer, part.share());
            if (part.location() != null) {
                response.getHeaders().set(HttpHeaders.LOCATION, part.location());
            }
            return answer.send(mount, response);
        });
    }
}
