package linli.gateway.route;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.cloud.gateway.config.GatewayProperties;
import org.springframework.cloud.gateway.route.RouteDefinition;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Component;

/** The endpoints of all routes. Every route has a {@code Path} and a {@code Method} predicate, in that order. */
@Component
public class Endpoints {
    private final Map<HttpMethod, Map<String, Endpoint>> byMethod = new HashMap<>();

    public Endpoints(GatewayProperties gateway) {
        for (var route : gateway.getRoutes()) {
            for (var method : argumentsOf(route, 1, "Method")) {
                for (var pattern : argumentsOf(route, 0, "Path")) {
                    add(route, HttpMethod.valueOf(method), pattern);
                }
            }
        }
    }

    public Endpoint get(HttpMethod method, String pattern) {
        return Objects.requireNonNull(byMethod.getOrDefault(method, Map.of()).get(pattern));
    }

    public List<Endpoint> all() {
        return byMethod.values().stream().flatMap(it -> it.values().stream()).toList();
    }

    private void add(RouteDefinition route, HttpMethod method, String pattern) {
        var endpoint = new Endpoint(
                method + " " + pattern,
                !method.equals(HttpMethod.GET),
                Objects.requireNonNull(route.getUri()).getHost(),
                isMarked(route, "open"),
                isMarked(route, "grouped"),
                isMarked(route, "account"),
                isMarked(route, "file"),
                isMarked(route, "keys"));
        if (byMethod.computeIfAbsent(method, _ -> new HashMap<>()).put(pattern, endpoint) != null) {
            throw new IllegalStateException("Two routes have " + endpoint.name());
        }
    }

    private static Collection<String> argumentsOf(RouteDefinition route, int index, String predicate) {
        var predicates = route.getPredicates();
        if (predicates.size() != 2 || !predicate.equals(predicates.get(index).getName())) {
            throw new IllegalStateException("The route " + route.getId() + " needs a Path and then a Method predicate");
        }
        return predicates.get(index).getArgs().values();
    }

    private static boolean isMarked(RouteDefinition route, String flag) {
        return Boolean.TRUE.equals(route.getMetadata().get(flag));
    }
}
