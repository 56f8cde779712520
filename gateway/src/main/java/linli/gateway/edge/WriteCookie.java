package linli.gateway.edge;

import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;

/**
 * Lets a client tell any gateway that it has only just written, and so is owed the latest. The gateways need not talk to
 * each other, and one who sends the cookie falsely gains no more than by writing.
 */
public final class WriteCookie {
    private static final String PAIR = "linli-wrote=1";

    /** Everybody sees a write after two seconds. Some clients count in whole seconds, hence one more. */
    private static final String SET = PAIR + "; Max-Age=3; Path=/; HttpOnly";

    private WriteCookie() {}

    public static void giveIn(ServerHttpResponse response) {
        response.getHeaders().set(HttpHeaders.SET_COOKIE, SET);
    }

    public static boolean cameWith(ServerHttpRequest request) {
        var cookies = request.getHeaders().getFirst(HttpHeaders.COOKIE);
        return cookies != null && cookies.contains(PAIR);
    }
}
