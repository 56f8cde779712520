package linli.gateway.limit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/**
 * A YAML file whose limits replace those that the gateway started with, for as long as it says so. One with a mistake
 * is ignored as a whole, and the limits in force stay.
 */
@Component
class LimitsFile {
    private static final Logger log = LoggerFactory.getLogger(LimitsFile.class);
    private static final JsonMapper NAMES = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
            .build();

    private final Path file;
    private final LimitSettings atStart;
    private final Limits limits;
    private String seen = "";

    LimitsFile(@Value("${linli.limits-file:limits.yaml}") String file, LimitSettings atStart, Limits limits) {
        this.file = Path.of(file).toAbsolutePath();
        this.atStart = atStart;
        this.limits = limits;
    }

    @Scheduled(fixedDelay = 1000)
    void follow() throws IOException {
        var text = Files.exists(file) ? Files.readString(file) : "";
        if (text.equals(seen)) {
            return;
        }
        seen = text;
        try {
            var settings = parse(text, atStart);
            limits.apply(settings);
            log.info("The limits are now {}", settings);
        } catch (IllegalArgumentException | YAMLException mistake) {
            log.error("{} is ignored, and the limits stay as they were: {}", file, mistake.getMessage());
        }
    }

    static LimitSettings parse(String yaml, LimitSettings unlessGiven) {
        Object document = new Yaml(new SafeConstructor(new LoaderOptions())).load(yaml);
        if (!(Objects.requireNonNullElse(document, Map.of()) instanceof Map<?, ?> given)) {
            throw new IllegalArgumentException("each line must be a name, a colon, a space and a number");
        }
        var values = NAMES.convertValue(unlessGiven, new TypeReference<Map<String, Integer>>() {});
        given.forEach((name, value) -> {
            if (!values.containsKey(String.valueOf(name))) {
                throw new IllegalArgumentException(name + " is none of " + values.keySet());
            }
            if (!(value instanceof Integer limit && limit > 0)) {
                throw new IllegalArgumentException(name + " must be a whole number above 0");
            }
            values.put(String.valueOf(name), limit);
        });
        return NAMES.convertValue(values, LimitSettings.class);
    }
}
