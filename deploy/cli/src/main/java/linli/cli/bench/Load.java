package linli.cli.bench;

import java.net.URI;
import java.util.List;
import java.util.Map;

/**
 * What one run sends. Every buyer asks for the first target, then every buyer for the second, and so on in a circle.
 *
 * @param targets addresses on one server
 * @param rightAnswers an answer that matches none of these is wrong
 * @param limit the run ends early once this many requests are answered
 * @param body empty for none
 * @param paired instead, the first buyer asks for the first target, the second for the second, and so on in a circle
 */
record Load(
        String method,
        List<URI> targets,
        Map<String, String> headers,
        List<Answer> rightAnswers,
        int connections,
        long limit,
        String body,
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
        this(method, targets, headers, rightAnswers, connections, limit, "", false);
    }

    /** A crowd that posts to the targets for as long as the run lasts. */
    static Load post(List<URI> targets, List<Answer> rightAnswers) {
        return new Load("POST", targets, Map.of(), rightAnswers, CROWD, UNLIMITED);
    }

    static Load get(List<URI> targets, List<Answer> rightAnswers) {
        return new Load("GET", targets, Map.of(), rightAnswers, CROWD, UNLIMITED);
    }

    Load withHeaders(Map<String, String> newHeaders) {
        return new Load(method, targets, newHeaders, rightAnswers, connections, limit, body, paired);
    }

    Load withConnections(int count) {
        return new Load(method, targets, headers, rightAnswers, count, limit, body, paired);
    }

    Load withLimit(long requests) {
        return new Load(method, targets, headers, rightAnswers, connections, requests, body, paired);
    }

    Load withJson(String json) {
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
        return new Load(method, targets, headers, rightAnswers, connections, limit, body, true);
    }
}
