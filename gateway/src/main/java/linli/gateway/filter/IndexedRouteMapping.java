package linli.gateway.filter;

import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_PREDICATE_MATCHED_PATH_ATTR;
import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_PREDICATE_PATH_CONTAINER_ATTR;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import linli.common.api.PathShapes;
import org.springframework.cloud.gateway.config.GlobalCorsProperties;
import org.springframework.cloud.gateway.handler.FilteringWebHandler;
import org.springframework.cloud.gateway.handler.RoutePredicateHandlerMapping;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Spring Cloud Gateway tries its routes in turn for every call. This remembers which one took each shape of path. */
@Component
class IndexedRouteMapping extends RoutePredicateHandlerMapping {
    private record Shape(HttpMethod method, String path) {}

    private record Match(Mono<Route> route, String pattern) {}

    private final Map<Shape, Match> matches = new ConcurrentHashMap<>();

    IndexedRouteMapping(
            FilteringWebHandler handler, RouteLocator routes, GlobalCorsProperties cors, Environment environment) {
        super(handler, routes, cors, environment);
    }

    @Override
    protected Mono<Route> lookupRoute(ServerWebExchange exchange) {
        var call = ApiCall.of(exchange);
        var shape = new Shape(call.request.getMethod(), PathShapes.ofPath(call.path));
        var known = matches.get(shape);
        if (known != null) {
            exchange.getAttributes().put(GATEWAY_PREDICATE_MATCHED_PATH_ATTR, known.pattern());
            return known.route();
        }
        // The Path predicates match this attribute, which spares the request a copy without its mount.
        exchange.getAttributes().put(GATEWAY_PREDICATE_PATH_CONTAINER_ATTR, PathContainer.parsePath(call.path));
        return super.lookupRoute(exchange).doOnNext(route -> {
            String pattern = exchange.getRequiredAttribute(GATEWAY_PREDICATE_MATCHED_PATH_ATTR);
            // Only a pattern's own shape is kept, so that no client can make the map grow.
            if (PathShapes.ofPattern(pattern).equals(shape.path())) {
                matches.put(shape, new Match(Mono.just(route), pattern));
            }
        });
    }
}
