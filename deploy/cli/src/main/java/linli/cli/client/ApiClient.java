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
import java.util.UUID;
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
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    private final String base;
    private final Map<String, String> headers;
    private final Retries retries;

    private ApiClient(String base, Map<String, String> headers, Retries retries) {
        this.base = base;
        this.headers = headers;
        this.retries = retries;
    }

    /** A client of the gateway's {@code /api/v1} mount, which answers with true HTTP statuses. */
    public static ApiClient v1(URI gateway) {
        return at(gateway.resolve("/api/v1"));
    }

    /** A client of the cluster's {@code /api/v1} mount, logged in as an admin and {@link #retrying}. */
    public static ApiClient admin(Cluster cluster) {
        String token = cluster.givenToken().orElseGet(() -> Tokens.of(cluster).ofAdmin());
        cluster.awaitReady("gateway");
        return v1(cluster.url()).as(token).retrying();
    }

    /** A client whose paths are appended to {@code base} as they are. */
    public static ApiClient at(URI base) {
        return new ApiClient(base.toString().replaceFirst("/$", ""), Map.of(), Retries.NONE);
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
        return new ApiClient(base, extended, retries);
    }

    /**
     * The same client, which for two minutes repeats a call that was refused for now. After an unknown outcome it
     * repeats only what is safe to repeat: a GET, a PUT, or a call with an {@code Idempotency-Key}.
     */
    public ApiClient retrying() {
        return retrying(PATIENCE);
    }

    public ApiClient retrying(Duration patience) {
        return new ApiClient(base, headers, new Retries(patience, false));
    }

    /** As {@link #retrying()}, for writes of any method that the caller knows to be safe to repeat. */
    public ApiClient retryingAnyWrite() {
        return new ApiClient(base, headers, new Retries(PATIENCE, true));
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

    /** Uploads a picture, as a browser's form does. */
    public Reply upload(byte[] picture) {
        String boundary = UUID.randomUUID().toString();
        return with("Content-Type", "multipart/form-data; boundary=" + boundary)
                .send(
                        "POST",
                        "/upload/blog",
                        BodyPublishers.concat(
                                BodyPublishers.ofString(
                                        "--" + boundary
                                                + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"photo.png\"\r\n\r\n"),
                                BodyPublishers.ofByteArray(picture),
                                BodyPublishers.ofString("\r\n--" + boundary + "--\r\n")));
    }

    public Reply send(String method, String path, BodyPublisher body) {
        var request = HttpRequest.newBuilder(uri(path)).method(method, body).timeout(TIMEOUT);
        headers.forEach(request::header);
        boolean idempotent = method.equals("GET") || method.equals("PUT") || headers.containsKey("Idempotency-Key");
        try {
            return retries.send(idempotent, () -> sendOnce(request.build()));
        } catch (InterruptedException e) {
            throw interrupted(method + " " + uri(path), e);
        }
    }

    private static Reply sendOnce(HttpRequest request) {
        String asked = request.method() + " " + request.uri();
        try {
            var response = HTTP.send(request, BodyHandlers.ofString());
            return new Reply(asked, response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new ApiException(asked + " got no answer (" + e + ")", e);
        } catch (InterruptedException e) {
            throw interrupted(asked, e);
        }
    }

    private static ApiException interrupted(String asked, InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new ApiException(asked + " was interrupted", cause);
    }

    private Reply sendJson(String method, String path, Object body) {
        String json = body instanceof String raw ? raw : JsonMapper.shared().writeValueAsString(body);
        return with("Content-Type", "application/json").send(method, path, BodyPublishers.ofString(json));
    }
}
