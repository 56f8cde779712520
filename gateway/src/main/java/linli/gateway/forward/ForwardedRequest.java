package linli.gateway.forward;

import java.net.URI;
import java.time.Duration;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.gateway.route.Target;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferLimitException;
import org.springframework.core.io.buffer.DefaultDataBufferFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A request as a service gets it: without its mount, and with the whole body, so that a slow client holds up nobody. */
final class ForwardedRequest extends ServerHttpRequestDecorator {
    private static final int MAX_BODY_BYTES = 64 * 1024;
    private static final Duration BODY_TIMEOUT = Duration.ofSeconds(10);
    private static final byte[] NO_BODY = {};

    private final URI uri;
    private final byte[] body;

    private ForwardedRequest(ServerHttpRequest request, Target target, byte[] body) {
        super(request);
        var query = request.getURI().getRawQuery();
        this.uri = URI.create("http://gateway" + target.path() + (query == null ? "" : "?" + query));
        this.body = body;
    }

    static Mono<ForwardedRequest> read(ServerHttpRequest request, Target target) {
        long length = request.getHeaders().getContentLength();
        if (length > MAX_BODY_BYTES) {
            return Mono.error(new Refusal(Code.BODY_TOO_LARGE));
        }
        if (length <= 0 && !request.getHeaders().containsHeader(HttpHeaders.TRANSFER_ENCODING)) {
            return Mono.just(new ForwardedRequest(request, target, NO_BODY));
        }
        return Bodies.whole(request.getBody(), MAX_BODY_BYTES)
                .timeout(BODY_TIMEOUT, Mono.error(new Refusal(Code.BODY_TOO_SLOW)))
                .onErrorMap(DataBufferLimitException.class, _ -> new Refusal(Code.BODY_TOO_LARGE))
                .map(body -> new ForwardedRequest(request, target, body));
    }

    @Override
    public URI getURI() {
        return uri;
    }

    @Override
    public Flux<DataBuffer> getBody() {
        return body.length == 0
                ? Flux.empty()
                : Flux.defer(() -> Flux.just(DefaultDataBufferFactory.sharedInstance.wrap(body)));
    }
}
