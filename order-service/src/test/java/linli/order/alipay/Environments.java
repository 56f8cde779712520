package linli.order.alipay;

import java.util.Map;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** Builds the adapter as the service does, from the given variables and never from the machine's own. */
final class Environments {
    private Environments() {}

    static Alipay alipayIn(Map<String, String> variables) {
        String name = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        try (var context = new AnnotationConfigApplicationContext()) {
            context.getEnvironment()
                    .getPropertySources()
                    .replace(name, new SystemEnvironmentPropertySource(name, Map.copyOf(variables)));
            context.register(Alipay.class);
            context.refresh();
            return context.getBean(Alipay.class);
        }
    }
}
