package linli.feed.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The provider's stand-in answers as S3 does to credentials that may not list the bucket. */
class S3StoreTest {

    private final Map<String, byte[]> objects = new ConcurrentHashMap<>();
    private final HttpServer provider =
            HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final S3Store store = new S3Store(new PictureSettings.S3(
            "pictures",
            URI.create("http://127.0.0.1:" + provider.getAddress().getPort()),
            "us-east-1",
            "key",
            "secret",
            true));
    private final PictureName name = PictureName.random("png");
    private volatile String refusalOfEveryRead = "";

    S3StoreTest() throws IOException {
        provider.createContext("/", this::answer);
        provider.start();
    }

    @AfterEach
    void stop() {
        store.close();
        provider.stop(0);
    }

    @Test
    void aDeniedPictureIsMissingIfTheCredentialsCanRead() throws IOException {
        assertThat(store.find(name)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"AccessDenied", "InvalidAccessKeyId", "SignatureDoesNotMatch"})
    void credentialsThatCannotReadAreAFailure(String code) throws IOException {
        store.put(name, new byte[1]);
        refusalOfEveryRead = code;

        assertThatThrownBy(() -> store.find(name)).isInstanceOf(IOException.class);
    }

    @Test
    void aPictureIsOnlyPrivateHoweverOftenItIsMovedAndCanThenBeDeleted() throws IOException {
        store.put(name, new byte[1]);

        store.moveToPrivate(name);
        store.moveToPrivate(name);

        assertThat(store.find(name)).isEmpty();
        assertThat(store.findPrivate(name)).isPresent();
        store.delete(List.of(name));
        assertThat(store.findPrivate(name)).isEmpty();
    }

    @Test
    void aPictureThatCannotBeCopiedIsKept() throws IOException {
        store.put(name, new byte[1]);
        refusalOfEveryRead = "AccessDenied";

        assertThatThrownBy(() -> store.moveToPrivate(name)).isInstanceOf(IOException.class);
        assertThat(objects).containsOnlyKeys("/pictures" + name.path());
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            var key = exchange.getRequestURI().getPath();
            var method = exchange.getRequestMethod();
            var copied = exchange.getRequestHeaders().getFirst("x-amz-copy-source");
            var source = copied == null ? key : "/" + copied;
            if (method.equals("PUT") && copied == null) {
                objects.put(key, exchange.getRequestBody().readAllBytes());
            } else if (method.equals("DELETE")) {
                objects.remove(key);
            } else if (!refusalOfEveryRead.isEmpty() || !objects.containsKey(source)) {
                var code = refusalOfEveryRead.isEmpty() ? "AccessDenied" : refusalOfEveryRead;
                send(exchange, 403, "<Error><Code>%s</Code></Error>".formatted(code));
                return;
            } else if (copied != null) {
                objects.put(key, objects.get(source));
                send(exchange, 200, "<CopyObjectResult/>");
                return;
            }
            exchange.sendResponseHeaders(200, -1);
        }
    }

    private static void send(HttpExchange exchange, int status, String xml) throws IOException {
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(xml.getBytes(StandardCharsets.UTF_8));
        }
    }
}
