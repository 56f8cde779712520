package linli.cli.client;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import linli.cli.cluster.Cluster;
import tools.jackson.databind.json.JsonMapper;

/**
 * A small JSON client. It is immutable, safe to share between threads, and cheap to derive: every instance uses one
 * connection pool. A call that gets no answer throws {@link ApiException}.
 *
 * {@snippet :
 * Reply reply = ApiClient.v1(cluster.url()).as(token).post("/voucher-order/seckill/" + voucherId);
 * }
 */
public final class ApiClient {

    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    private final String base;
    private final Map<String, String> headers;

    private ApiClient(String base, Map<String, String> headers) {
        this.base = base;
        this.headers = headers;
    }

    /** A client of the gateway's {@code /api/v1} mount, which answers with true HTTP statuses. */
    public static ApiClient v1(URI gateway) {
        return at(gateway.resolve("/api/v1"));
    }

    /** A client of the cluster's {@code /api/v1} mount, logged in as an admin. */
    public static ApiClient admin(Cluster cluster) {
        return v1(cluster.url())
                .as(cluster.givenToken().orElseGet(() -> Tokens.of(cluster).ofAdmin()));
    }

    /** A client whose paths are appended to {@code base} as they are. */
    public static ApiClient at(URI base) {
        return new ApiClient(base.toString().replaceFirst("/$", ""), Map.of());
    }

    /** The same client, logged in with this token. */
    public ApiClient as(String token) {
        return with("authorization", token);
    }

    /** The same client, sending this header with every request. */
    public ApiClient with(String header, String value) {
        var extended = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        extended.putAll(headers);
        extended.put(header, value);
        return new ApiClient(base, extended);
    }

    /** The full address of a path, which starts with a slash and may carry a query. */
    public URI uri(String path) {
        return URI.create(base + path);
    }

    public Reply get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    public Reply post(String path) {
        return send("POST", path, BodyPublishers.noBody());
    }

    /** Sends {@code body} as JSON. A string is taken to be JSON already, so it may be malformed on purpose. */
    public Reply post(String path, Object body) {
        return sendJson("POST", path, body);
    }

    /** Sends {@code body} as {@link #post(String, Object)} does. */
    public Reply put(String path, Object body) {
        return sendJson("PUT", path, body);
    }

    public Reply delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    public Reply send(String method, String path, BodyPublisher body) {
        var request = HttpRequest.newBuilder(uri(path)).method(method, body).timeout(TIMEOUT);
        headers.forEach(request::header);
        String asked = method + " " + uri(path);
        try {
            var response = HTTP.send(request.build(), BodyHandlers.ofString());
            return new Reply(asked, response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new ApiException(asked + " got no answer (" + e + ")", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ApiException(asked + " was interrupted", e);
        }
    }

    private Reply sendJson(String method, String path, Object body) {
        String json = body instanceof String raw ? raw : JsonMapper.shared().writeValueAsString(body);
        return with("Content-Type", "application/json").send(method, path, BodyPublishers.ofString(json));
    }
}
