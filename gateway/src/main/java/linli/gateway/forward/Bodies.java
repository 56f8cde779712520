package linli.gateway.forward;

import org.reactivestreams.Publisher;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import reactor.core.publisher.Mono;

/** Collects a streamed body. */
final class Bodies {

    private Bodies() {}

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
