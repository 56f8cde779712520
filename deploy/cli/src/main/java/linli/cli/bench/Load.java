package linli.cli.bench;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one run sends. Every buyer asks for the first target, then every buyer for the second, and so on in a circle.
 *
 * @param targets addresses on one server
 * @param headers with an {@code authorization}, that user sends everything in place of the crowd
 * @param rightAnswers an answer that matches none of these is wrong
 * @param limit the run ends early once this many requests are answered
 * @param bodies sent in turn; one empty string for none
 * @param paired instead, the first buyer asks for the first target, the second for the second, and so on in a circle
 */
record Load(
        String method,
        List<URI> targets,
        Map<String, String> headers,
        List<Answer> rightAnswers,
        int connections,
        long limit,
        List<String> bodies,
        boolean paired) {

    static final int CROWD = 64;
    static final long UNLIMITED = Integer.MAX_VALUE;

    Load(
            String method,
            List<URI> targets,
            Map<String, String> headers,
            List<Answer> rightAnswers,
            int connections,
            long limit) {
        this(method, targets, headers, rightAnswers, connections, limit, List.of(""), false);
    }

    /** A crowd that posts to the targets for as long as the run lasts. */
    static Load post(List<URI> targets, List<Answer> rightAnswers) {
        return new Load("POST", targets, Map.of(), rightAnswers, CROWD, UNLIMITED);
    }

    static Load get(List<URI> targets, List<Answer> rightAnswers) {
        return new Load("GET", targets, Map.of(), rightAnswers, CROWD, UNLIMITED);
    }

    Load withHeaders(Map<String, String> newHeaders) {
        return new Load(method, targets, newHeaders, rightAnswers, connections, limit, bodies, paired);
    }

    Load withConnections(int count) {
        return new Load(method, targets, headers, rightAnswers, count, limit, bodies, paired);
    }

    Load withLimit(long requests) {
        return new Load(method, targets, headers, rightAnswers, connections, requests, bodies, paired);
    }

    Load withJson(String json) {
        return withJson(List.of(json));
    }

    Load sentBy(String token) {
        var extended = new HashMap<>(headers);
        extended.put("authorization", token);
        return withHeaders(extended);
    }

    Load withJson(List<String> json) {
        return new Load(
                method,
                targets,
                Map.of("Content-Type", "application/json"),
                rightAnswers,
                connections,
                limit,
                json,
                paired);
    }

    Load oneBuyerATarget() {
        return new Load(method, targets, headers, rightAnswers, connections, limit, bodies, true);
    }
}
