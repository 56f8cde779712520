package linli.system.harness;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The calls that the gateway forwards, with their routes' metadata. */
public final class Routes {

    public record Route(String method, String pattern, boolean open, boolean keys) {
        public String examplePath() {
            return pattern.replaceAll("\\{[^}]*}", "1");
        }
    }

    private Routes() {}

    public static List<Route> all() {
        var file = PrivateCluster.ROOT.resolve("gateway/src/main/resources/routes.yaml");
        var routes = new ArrayList<Route>();
        for (JsonNode route : new YAMLMapper().readTree(file).path("spring.cloud.gateway.server.webflux.routes")) {
            boolean open = route.at("/metadata/open").asBoolean(false);
            boolean keys = route.at("/metadata/keys").asBoolean(false);
            for (String pattern : argumentsOf(route.at("/predicates/0"))) {
                for (String method : argumentsOf(route.at("/predicates/1"))) {
                    routes.add(new Route(method, pattern, open, keys));
                }
            }
        }
        return routes;
    }

    private static List<String> argumentsOf(JsonNode predicate) {
        return List.of(predicate.asString().replaceFirst("\\w+=", "").split(",\\s*"));
    }
}
