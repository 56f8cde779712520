package linli.common.cluster;

import java.util.ArrayList;
import java.util.List;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;

/**
 * Stops a start that lacks a secret or an address, at once and naming them all. Spring would otherwise try
 * {@code guest}, no password, or the text of a placeholder, and fail a minute later as if a server were away.
 */
class RequiredSettings implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    private record Setting(String property, String variable) {}

    private static final List<Setting> OF_ALL = List.of(
            new Setting("linli.secret", "LINLI_SECRET"),
            new Setting("spring.data.redis.password", "SPRING_DATA_REDIS_PASSWORD"));
    private static final List<Setting> OF_A_SERVICE = List.of(
            new Setting("spring.datasource.url", "LINLI_MYSQL"),
            new Setting("spring.datasource.password", "LINLI_MYSQL_PASSWORD"),
            new Setting("spring.rabbitmq.username", "SPRING_RABBITMQ_USERNAME"),
            new Setting("spring.rabbitmq.password", "SPRING_RABBITMQ_PASSWORD"));
    private static final Setting NACOS = new Setting("spring.cloud.nacos.discovery.server-addr", "LINLI_NACOS");

    @Override
    public void initialize(ConfigurableApplicationContext context) {
        var environment = context.getEnvironment();
        var required = new ArrayList<>(OF_ALL);
        if (environment.containsProperty("linli.schema")) {
            required.addAll(OF_A_SERVICE);
        }
        if (environment.matchesProfiles("nacos")) {
            required.add(NACOS);
        }
        var missing = required.stream()
                .filter(setting -> !isGiven(environment, setting))
                .map(Setting::variable)
                .toList();
        if (!missing.isEmpty()) {
            throw new IllegalStateException("These settings have no default. Set " + String.join(", ", missing));
        }
    }

    private static boolean isGiven(Environment environment, Setting setting) {
        try {
            return !environment.getProperty(setting.property(), "").isBlank();
        } catch (IllegalArgumentException unresolvedPlaceholder) {
            return false;
        }
    }
}
