package linli.gateway.forward;

import java.time.Duration;
import linli.common.api.Code;
import linli.common.api.Refusal;
import linli.gateway.route.Endpoint;
import org.reactivestreams.Publisher;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferLimitException;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import reactor.core.publisher.Mono;

/** Collects a streamed body. */
final class Bodies {

    private static final int MAX_REQUEST_BYTES = 64 * 1024;
    /** Hundreds travel together, so one client must not be able to make a bundle large. */
    private static final int MAX_BUNDLED_BYTES = 1024;

    private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(10);
    private static final Mono<byte[]> NONE = Mono.just(new byte[0]);

    private Bodies() {}

    /** Read before anything is forwarded, so that a slow client holds up no service. */
    static Mono<byte[]> of(ServerHttpRequest request, Endpoint endpoint) {
        int limit = endpoint.bundlePath() == null ? MAX_REQUEST_BYTES : MAX_BUNDLED_BYTES;
        long length = request.getHeaders().getContentLength();
        if (length > limit) {
            return Mono.error(new Refusal(Code.BODY_TOO_LARGE));
        }
        if (length <= 0 && !request.getHeaders().containsHeader(HttpHeaders.TRANSFER_ENCODING)) {
            return NONE;
        }
        return whole(request.getBody(), limit)
                .timeout(REQUEST_TIMEOUT, Mono.error(new Refusal(Code.BODY_TOO_SLOW)))
                .onErrorMap(DataBufferLimitException.class, _ -> new Refusal(Code.BODY_TOO_LARGE));
    }

    static Mono<byte[]> whole(Publisher<? extends DataBuffer> body, int maxBytes) {
        return DataBufferUtils.join(body, maxBytes)
                .map(buffer -> {
                    var bytes = new byte[buffer.readableByteCount()];
                    DataBufferUtils.release(buffer.read(bytes));
                    return bytes;
                })
                .defaultIfEmpty(new byte[0]);
    }
}
