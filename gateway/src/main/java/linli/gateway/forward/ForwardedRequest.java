package linli.gateway.forward;

import java.net.URI;
import linli.gateway.route.Target;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import reactor.core.publisher.Flux;

/** A request as a service gets it: without its mount. */
final class ForwardedRequest extends ServerHttpRequestDecorator {

    private final URI uri;
    private final Flux<DataBuffer> body;

    ForwardedRequest(ServerHttpRequest request, Target target, Flux<DataBuffer> body) {
        super(request);
        var query = request.getURI().getRawQuery();
        this.uri = URI.create("http://gateway" + target.path() + (query == null ? "" : "?" + query));
        this.body = body;
    }

    @Override
    public URI getURI() {
        return uri;
    }

    @Override
    public Flux<DataBuffer> getBody() {
        return body;
    }
}
