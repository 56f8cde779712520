package linli.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ApiClientTest {

    private HttpServer server;
    private URI url;

    @BeforeEach
    void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.start();
        url = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void sendsJsonWithTheLatestToken() {
        server.createContext("/api/v1/shop", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            String tokens = String.join(",", exchange.getRequestHeaders().get("authorization"));
            answer(exchange, 200, "{\"success\":true,\"data\":{\"sent\":%s,\"by\":\"%s\"}}".formatted(body, tokens));
        });

        var data = ApiClient.v1(url)
                .as("old")
                .as("new")
                .post("/shop", Map.of("name", "面馆"))
                .data();

        assertThat(data.at("/sent/name").asString()).isEqualTo("面馆");
        assertThat(data.path("by").asString()).isEqualTo("new");
    }

    @Test
    void aRefusalIsAReplyUntilItsDataIsAskedFor() {
        server.createContext("/", exchange -> answer(exchange, 409, "{\"success\":false,\"code\":\"SOLD_OUT\"}"));

        Reply reply = ApiClient.at(url).post("/claim");

        assertThat(reply.code()).isEqualTo("SOLD_OUT");
        assertThatThrownBy(reply::data).hasMessageContainingAll("POST", "/claim", "409", "SOLD_OUT");
    }

    @Test
    void aBodyThatIsNotJsonIsNoSuccess() {
        server.createContext("/", exchange -> answer(exchange, 200, "<html>"));

        assertThat(ApiClient.at(url).get("/").success()).isFalse();
    }

    @Test
    void manyTokensAreAskedForInCallsOfTenThousand() {
        List<Integer> counts = new CopyOnWriteArrayList<>();
        server.createContext("/internal/dev/tokens", exchange -> {
            counts.add(Integer.valueOf(exchange.getRequestURI().getQuery().replace("count=", "")));
            answer(exchange, 200, Collections.nCopies(counts.getLast(), "\"t\"").toString());
        });

        assertThat(new Tokens(url, "secret").ofNewUsers(20_001)).hasSize(20_001);
        assertThat(counts).containsExactly(10_000, 10_000, 1);
    }

    private static void answer(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }
}
