package linli.gateway.assets;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.GZIPOutputStream;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.util.DigestUtils;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** A file in memory, as it is and compressed. */
@SuppressWarnings("ArrayRecordComponent") // never changed or compared
record Asset(MediaType type, String cacheControl, String etag, byte[] plain, byte[] gzipped) {
    /**
     * No inline script or style, nothing from another host, and no framing. Swagger UI's icons are {@code data:}, a
     * private picture is shown as a {@code blob:}, and a large export is zipped in a {@code blob:} worker.
     */
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data: blob:; worker-src blob:; object-src 'none'; "
                    + "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    static Asset read(String path, Resource file) throws IOException {
        byte[] plain = file.getContentAsByteArray();
        var gzipped = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(gzipped)) {
            out.write(plain);
        }
        var type = path.endsWith(".yaml")
                ? MediaType.parseMediaType("text/yaml;charset=UTF-8")
                : MediaTypeFactory.getMediaType(path).orElse(MediaType.APPLICATION_OCTET_STREAM);
        var etag = "W/\"" + DigestUtils.md5DigestAsHex(plain) + "\"";
        return new Asset(type, cacheControlOf(path), etag, plain, gzipped.toByteArray());
    }

    /** The build names scripts and styles by their content, so only the page that lists them must be asked for again. */
    private static String cacheControlOf(String path) {
        if (path.startsWith("/assets/")) {
            return "public, max-age=31536000, immutable";
        }
        return path.endsWith(".svg") ? "public, max-age=3600" : "no-cache";
    }

    Mono<Void> send(ServerWebExchange exchange) {
        var response = exchange.getResponse();
        var headers = response.getHeaders();
        headers.setCacheControl(cacheControl);
        headers.set(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        headers.set("Content-Security-Policy", POLICY);
        headers.set("Referrer-Policy", "same-origin");
        headers.set("X-Content-Type-Options", "nosniff");
        if (exchange.checkNotModified(etag)) {
            return response.setComplete();
        }
        boolean gzip = exchange.getRequest().getHeaders().getValuesAsList(HttpHeaders.ACCEPT_ENCODING).stream()
                .anyMatch(coding -> coding.matches("(?i)gzip(?!\\s*;\\s*q=0(\\.0*)?$)(\\s*;.*)?"));
        if (gzip) {
            headers.set(HttpHeaders.CONTENT_ENCODING, "gzip");
        }
        byte[] content = gzip ? gzipped : plain;
        headers.setContentType(type);
        headers.setContentLength(content.length);
        return response.writeWith(Mono.just(response.bufferFactory().wrap(content)));
    }
}
