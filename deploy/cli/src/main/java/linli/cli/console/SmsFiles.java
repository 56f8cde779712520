package linli.cli.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import linli.cli.cluster.Cluster;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The texts that the local user-service writes to files instead of sending. */
public record SmsFiles(Cluster cluster) {
    private static final int PHONE_DIGITS = 11;

    public Optional<String> lastCode(String phone) {
        return textsTo(phone, "LOGIN_CODE").reversed().stream()
                .findFirst()
                .map(values -> values.path("code").asString());
    }

    /** The values of each text of that template, oldest first. */
    public List<JsonNode> textsTo(String phone, String template) {
        String digits = Normalizer.normalize(phone, Normalizer.Form.NFKC).replaceAll("[^0-9]", "");
        String name = digits.substring(Math.max(0, digits.length() - PHONE_DIGITS)) + ".jsonl";
        try {
            return Files.readAllLines(cluster.home().resolve("sms", name)).stream()
                    .map(JsonMapper.shared()::readTree)
                    .filter(text -> text.path("template").asString().equals(template))
                    .map(text -> text.path("values"))
                    .toList();
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
