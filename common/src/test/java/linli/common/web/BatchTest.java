package linli.common.web;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotNull;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Headers;
import linli.common.api.Page;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.cluster.ClusterSettings;
import linli.common.idempotency.Idempotency;
import linli.common.monitor.Trace;
import linli.common.transport.Batch;
import linli.common.transport.BatchMapping;
import linli.common.transport.Requester;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.http.converter.autoconfigure.HttpMessageConvertersAutoConfiguration;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.tomcat.autoconfigure.servlet.TomcatServletWebServerAutoConfiguration;
import org.springframework.boot.validation.autoconfigure.ValidationAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.DispatcherServletAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.WebMvcAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.cbor.CBORMapper;

/** Batches, sent to a real Tomcat that has the web configuration of every service and one small controller. */
@Timeout(60)
class BatchTest {
    private static final String SECRET = "s".repeat(32);
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private static ConfigurableApplicationContext service;

    @Configuration
    @Import(Sample.class)
    @EnableConfigurationProperties(ClusterSettings.class)
    @ImportAutoConfiguration({
        TomcatServletWebServerAutoConfiguration.class,
        DispatcherServletAutoConfiguration.class,
        WebMvcAutoConfiguration.class,
        HttpMessageConvertersAutoConfiguration.class,
        JacksonAutoConfiguration.class,
        ValidationAutoConfiguration.class,
        ServiceAutoConfiguration.class
    })
    static class Service {}

    @RestController
    static class Sample {
        record Note(@NotNull String text) {}

        @GetMapping("/sleep")
        Reply<Void> sleep() throws InterruptedException {
            Thread.sleep(Duration.ofSeconds(2));
            return Reply.done();
        }

        @GetMapping("/fail")
        Reply<Void> fail() {
            throw new IllegalStateException("planted");
        }

        @GetMapping("/overflow")
        Reply<Void> overflow() {
            throw new StackOverflowError("planted");
        }

        @GetMapping("/huge")
        Reply<String> huge() {
            return Reply.of("x".repeat(Batch.MAX_ANSWER_BYTES));
        }

        @GetMapping("/items/{id}")
        Reply<List<Object>> item(
                @PathVariable long id,
                @RequestParam(defaultValue = "") String q,
                @RequestParam(defaultValue = "1") @Max(9) int n,
                Page page,
                Caller caller) {
            return Reply.of(List.of(id, q, n, page.limit(), caller.id()));
        }

        @PostMapping("/notes")
        Reply<String> note(@Valid @RequestBody Note note) {
            return Reply.of(note.text());
        }

        @BatchMapping
        @PostMapping("/rooms/{room}")
        List<Reply<String>> enter(@PathVariable long room, List<Requester> guests) {
            if (room == 13) {
                throw new Refusal(Code.FORBIDDEN);
            }
            return guests.stream()
                    .map(guest -> Reply.of(guest.caller().id() + " of " + guests.size() + " in " + room))
                    .toList();
        }

        @PostMapping("/pings")
        Reply<Void> ping() {
            return Reply.done();
        }
    }

    @BeforeAll
    static void start() {
        service = new SpringApplicationBuilder(Service.class)
                .properties(
                        "server.address=127.0.0.1",
                        "server.port=0",
                        "spring.web.locale=zh_CN",
                        "spring.web.resources.add-mappings=false",
                        "spring.main.banner-mode=off",
                        "spring.data.redis.password=unused",
                        "spring.mvc.servlet.load-on-startup=1",
                        "linli.secret=" + SECRET)
                .run();
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void aCallThatSleepsOrFailsNeitherDelaysNorFailsItsNeighbours() throws Exception {
        var paths = List.of("/sleep", "/fail", "/overflow", "/huge", "/items/7");
        var calls = paths.stream().map(path -> call("GET", path, null, "")).toList();
        // The first time loads classes, which can take as long as the sleep.
        send(calls.subList(1, calls.size())).readAllBytes();

        var stream = send(calls);
        var statuses = new HashMap<String, Integer>();
        for (int i = 1; i < calls.size(); i++) {
            var answer = next(stream);
            statuses.put(paths.get(answer.index()), answer.status());
        }

        assertThat(statuses).isEqualTo(Map.of("/fail", 500, "/overflow", 500, "/huge", 503, "/items/7", 200));
        assertThat(stream.available())
                .as("bytes of the sleeper's answer by now")
                .isZero();
        assertThat(next(stream)).returns(0, Batch.Answer::index).returns(200, Batch.Answer::status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET  | /items/7    | q=%E5%A5%BD+a&size=3 |                     | 200 | [7,"好 a",1,3,5]
            GET  | /items/0x10 |                      |                     | 400 | INVALID_ID
            GET  | /items/%20  |                      |                     | 400 | INVALID_ID
            GET  | /items/7    | n=10                 |                     | 400 | n: must be at most 9
            GET  | /items/7    | size=101             |                     | 400 | INVALID_SIZE
            GET  | /items/7    | current=0            |                     | 200 | true
            GET  | /items/7    | q=%ff                |                     | 400 | MALFORMED_REQUEST
            POST | /items/7    |                      |                     | 405 | METHOD_NOT_ALLOWED
            GET  | /nothing    |                      |                     | 404 | NOT_FOUND
            POST | /notes      |                      | {"text":"好"}       | 200 | "好"
            POST | /notes      |                      | {}                  | 400 | INVALID_TEXT
            POST | /notes      |                      | {"text":"a","b":1}  | 400 | UNKNOWN_FIELD
            POST | /notes      |                      | {                   | 400 | MALFORMED_JSON
            POST | /rooms/1    |                      |                     | 200 | "5 of 1 in 1"
            POST | /pings      |                      | {}                  | 200 | true
            POST | /pings      |                      | {"amount":1}        | 400 | UNKNOWN_FIELD
            """)
    void aCallGetsTheSameAnswerInABatchAsAlone(
            String method, String path, String query, String body, int status, String part) throws Exception {
        var call = call(method, path, query, Objects.toString(body, ""));
        var alone = request(path + (query == null ? "" : "?" + query))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(call.body()));
        call.headers().forEach(alone::header);

        var expected = HTTP.send(alone.build(), HttpResponse.BodyHandlers.ofString());
        var answer = next(send(List.of(call)));

        assertThat(answer.status()).isEqualTo(status).isEqualTo(expected.statusCode());
        assertThat(new String(answer.body(), StandardCharsets.UTF_8))
                .contains(part)
                .isEqualTo(expected.body());
    }

    @Test
    void callsThatDifferOnlyInTheirCallerShareOneRunOfABatchMappedMethod() throws Exception {
        var calls = List.of(
                entering(1, Map.of(Headers.CALLER, "1:USER", Trace.HEADER, "a")),
                entering(2, Map.of(Headers.CALLER, "2:USER")),
                entering(13, Map.of(Headers.CALLER, "3:USER")),
                entering(1, Map.of(Headers.CALLER, "4:USER", Trace.HEADER, "b")),
                entering(13, Map.of(Headers.CALLER, "5:USER")),
                entering(1, Map.of(Headers.CALLER, "6:USER", "Prefer", "respond-async")),
                entering(1, Map.of(Headers.CALLER, "7:USER", Idempotency.HEADER, "k")),
                entering(1, Map.of(Headers.CALLER, "8:USER", Idempotency.HEADER, "k")));

        var stream = send(calls);
        var answers = new TreeMap<Integer, String>();
        for (int i = 0; i < calls.size(); i++) {
            var answer = next(stream);
            var reply = JsonMapper.shared().readTree(answer.body());
            answers.put(
                    answer.index(),
                    reply.path(answer.status() == 200 ? "data" : "code").asString());
        }

        assertThat(answers.values())
                .containsExactly(
                        "1 of 2 in 1",
                        "2 of 1 in 2",
                        "FORBIDDEN",
                        "4 of 2 in 1",
                        "FORBIDDEN",
                        "6 of 1 in 1",
                        "7 of 1 in 1",
                        "8 of 1 in 1");
    }

    @Test
    void aBatchNeedsTheSecret() throws Exception {
        var stranger = request(Batch.PATH)
                .setHeader(Headers.SECRET, "guess")
                .POST(bodyOf(List.of(call("GET", "/items/7", null, ""))));

        assertThat(HTTP.send(stranger.build(), HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(401);
    }

    private static Batch.Call call(String method, String path, String query, String body) {
        var headers = Map.of(
                Headers.CALLER,
                "5:USER",
                Headers.STRICT,
                "1",
                "Accept-Language",
                "en",
                "Content-Type",
                "application/json");
        return new Batch.Call(method, path, query, headers, body.getBytes(StandardCharsets.UTF_8));
    }

    private static Batch.Call entering(int room, Map<String, String> headers) {
        return new Batch.Call("POST", "/rooms/" + room, null, headers, new byte[0]);
    }

    private static HttpRequest.Builder request(String target) {
        var port = service.getEnvironment().getProperty("local.server.port");
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + target))
                .version(HttpClient.Version.HTTP_1_1)
                .header(Headers.SECRET, SECRET);
    }

    private static HttpRequest.BodyPublisher bodyOf(List<Batch.Call> calls) {
        return HttpRequest.BodyPublishers.ofByteArray(CBORMapper.shared().writeValueAsBytes(calls));
    }

    private static DataInputStream send(List<Batch.Call> calls) throws Exception {
        return new DataInputStream(
                HTTP.send(request(Batch.PATH).POST(bodyOf(calls)).build(), HttpResponse.BodyHandlers.ofInputStream())
                        .body());
    }

    private static Batch.Answer next(DataInputStream stream) throws IOException {
        return CBORMapper.shared().readValue(stream.readNBytes(stream.readInt()), Batch.Answer.class);
    }
}
