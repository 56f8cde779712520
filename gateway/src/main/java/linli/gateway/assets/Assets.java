package linli.gateway.assets;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Files are read once and found by their whole path, so no request can name anything else. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class Assets implements WebFilter {
    private static final String FOLDER = "/static";

    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    private record Asset(MediaType type, byte[] content) {}

    private final Map<String, Asset> byPath = new HashMap<>();

    Assets() throws IOException {
        for (var file : new PathMatchingResourcePatternResolver().getResources("classpath:" + FOLDER + "/**/*.*")) {
            var address = file.getURL().toString();
            byPath.put(
                    address.substring(address.lastIndexOf(FOLDER + "/") + FOLDER.length()),
                    new Asset(MediaTypeFactory.getMediaType(file).orElseThrow(), file.getContentAsByteArray()));
        }
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        var request = exchange.getRequest();
        // hmdp's pages put "/imgs/" before an icon's own slash.
        var asset = byPath.get(request.getURI().getRawPath().replace("//", "/"));
        if (asset == null
                || !(request.getMethod().equals(HttpMethod.GET)
                        || request.getMethod().equals(HttpMethod.HEAD))) {
            return chain.filter(exchange);
        }
        var response = exchange.getResponse();
        var headers = response.getHeaders();
        headers.setContentType(asset.type());
        headers.setContentLength(asset.content().length);
        headers.setCacheControl("public, max-age=3600");
        headers.set("X-Content-Type-Options", "nosniff");
        return response.writeWith(Mono.just(response.bufferFactory().wrap(asset.content())));
    }
}
