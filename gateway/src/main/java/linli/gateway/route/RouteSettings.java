package linli.gateway.route;

import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The allow-list as {@code routes.yaml} spells it, by service. */
@ConfigurationProperties("linli")
record RouteSettings(Map<String, Calls> routes) {

    record Calls(
            @DefaultValue List<String> open, @DefaultValue List<String> login) {}
}
