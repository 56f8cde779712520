package linli.openapi;

import io.swagger.v3.core.util.Yaml31;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A call that the gateway forwards, as its {@code routes.yaml} says. */
record Route(String service, boolean open, boolean keys) {
    static final Path FILE = Path.of("../gateway/src/main/resources/routes.yaml");

    /** By {@link #key}. */
    static Map<String, Route> all() {
        var routes = new TreeMap<String, Route>();
        for (var entry : Yaml31.mapper().readTree(FILE.toFile()).path("spring.cloud.gateway.server.webflux.routes")) {
            var route = new Route(
                    entry.path("uri").asString("").replace("lb://", ""),
                    entry.at("/metadata/open").asBoolean(),
                    entry.at("/metadata/keys").asBoolean());
            for (String path : arguments(entry.at("/predicates/0").asString(""))) {
                for (String method : arguments(entry.at("/predicates/1").asString(""))) {
                    routes.putIfAbsent(key(method, path), route);
                }
            }
        }
        return routes;
    }

    /** Such as <code>GET /shop/{}</code>, since the names of a path's variables do not matter. */
    static String key(String method, String path) {
        return method.toUpperCase(Locale.ROOT) + " " + path.replaceAll("\\{[^}]*}", "{}");
    }

    private static List<String> arguments(String predicate) {
        return List.of(predicate.substring(predicate.indexOf('=') + 1).split(",\\s*"));
    }
}
