package linli.gateway.route;

import java.util.List;
import java.util.Objects;
import linli.common.api.Freshness;
import linli.common.api.Headers;
import linli.common.cluster.ClusterSettings;
import linli.gateway.session.Tokens;
import org.springframework.cloud.gateway.filter.headers.HttpHeadersFilter;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.cloud.gateway.route.builder.RouteLocatorBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;

@Configuration(proxyBeanMethods = false)
class ServiceRoutes {
    /** Only these come from the client, so no header of theirs can pass for identity. */
    private static final List<String> PASSED_ON =
            List.of(HttpHeaders.CONTENT_TYPE, HttpHeaders.CONTENT_LENGTH, "Prefer", "Idempotency-Key");

    /** One route a service, taken only by requests that have passed the entrance. */
    @Bean
    RouteLocator routes(RouteLocatorBuilder builder, RouteSettings settings) {
        var routes = builder.routes();
        for (var service : settings.routes().keySet()) {
            routes.route(
                    service,
                    route -> route.predicate(exchange -> {
                                var visit = Visit.of(exchange);
                                return visit != null
                                        && visit.endpoint().service().equals(service);
                            })
                            .uri("lb://" + service));
        }
        return routes.build();
    }

    @Bean
    HttpHeadersFilter headersForServices(ClusterSettings cluster, ClientAddresses clients) {
        return (received, exchange) -> {
            var visit = Objects.requireNonNull(Visit.of(exchange));
            var sent = new HttpHeaders();
            for (var name : PASSED_ON) {
                var values = received.get(name);
                if (values != null) {
                    sent.put(name, values);
                }
            }
            sent.set(HttpHeaders.ACCEPT_LANGUAGE, visit.language().locale().toLanguageTag());
            sent.set(Headers.SECRET, cluster.secret());
            if (visit.endpoint().isAccountWrite()) {
                var request = exchange.getRequest();
                sent.set(Headers.CLIENT, clients.of(request));
                if (visit.caller() != null) {
                    sent.set(Headers.SESSION, Tokens.hashIn(request.getHeaders()));
                }
            }
            if (visit.caller() != null) {
                sent.set(Headers.CALLER, visit.caller().format());
            }
            if (visit.freshness() == Freshness.LATEST) {
                sent.set(Headers.LATEST, "1");
            }
            return sent;
        };
    }
}
