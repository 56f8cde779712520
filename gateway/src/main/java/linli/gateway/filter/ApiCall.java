package linli.gateway.filter;

import static java.util.Objects.requireNonNull;

import linli.common.api.Caller;
import linli.common.api.Freshness;
import linli.common.api.Language;
import linli.gateway.answer.Answer;
import linli.gateway.edge.EdgeCache;
import linli.gateway.route.ClientAddresses;
import linli.gateway.route.Endpoint;
import linli.gateway.route.Mount;
import linli.gateway.session.Session;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.server.ServerWebExchange;

/** What the filters have established about a request to the API. Each field is set once, by the filter named. */
final class ApiCall {
    static final String ATTRIBUTE = ApiCall.class.getName();

    private static final byte[] NO_BODY = {};

    final Mount mount;

    /** Without the mount, and still percent-encoded. */
    final String path;

    final Language language;
    final ServerHttpRequest request;
    private final ClientAddresses addresses;
    private @Nullable String address;

    /** {@link TokenFilter}, or {@link LoginFilter} for a shop's key: null without either. */
    @Nullable
    Session session;

    /** {@link TokenFilter}: why the token could not be checked. */
    @Nullable
    Throwable tokenFailure;

    /** {@link TokenFilter} */
    Freshness freshness = Freshness.RECENT;

    /** {@link LoginFilter} */
    @Nullable
    Endpoint endpoint;

    /** {@link BodyFilter} */
    byte[] body = NO_BODY;

    /** {@link RouteLimitFilter}: from then on, a failure may mean that the service has acted on the call. */
    boolean forwarded;

    /** {@link BatchFilter} or {@link FileFilter}. A download has none, since it is passed on as it arrives. */
    @Nullable
    Answer answer;

    ApiCall(ServerHttpRequest request, ClientAddresses addresses) {
        var rawPath = request.getURI().getRawPath();
        this.mount = Mount.of(rawPath);
        this.path = mount.strip(rawPath);
        this.language = Language.preferredBy(request.getHeaders().getFirst(HttpHeaders.ACCEPT_LANGUAGE));
        this.request = request;
        this.addresses = addresses;
    }

    static ApiCall of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(ATTRIBUTE);
    }

    Endpoint endpoint() {
        return requireNonNull(endpoint);
    }

    boolean isWrite() {
        return !request.getMethod().equals(HttpMethod.GET);
    }

    @Nullable
    Caller caller() {
        return session == null ? null : session.caller();
    }

    String address() {
        if (address == null) {
            address = addresses.of(request);
        }
        return address;
    }

    /** Equal for the calls of one client, who is a user, or an address without a login. */
    Object client() {
        return session == null ? address() : session.caller().id();
    }

    EdgeCache.Key cacheKey() {
        return new EdgeCache.Key(request.getMethod(), path, request.getURI().getRawQuery(), language);
    }
}
