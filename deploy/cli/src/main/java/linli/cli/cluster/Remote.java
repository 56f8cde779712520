package linli.cli.cluster;

import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** A cluster that something else runs, such as compose. Each variable is asked for only when a command needs it. */
record Remote(URI url) {
    static Optional<Remote> fromEnvironment() {
        return Cluster.variable("LINLI_URL").map(_ -> new Remote(address("LINLI_URL")));
    }

    URI urlOf(String service) {
        return address("LINLI_" + service.toUpperCase(Locale.ROOT).replace('-', '_') + "_URL");
    }

    String secret() {
        Path file = Path.of(required("LINLI_SECRET_FILE"));
        return Home.read(file)
                .orElseThrow(() -> new ClusterException("LINLI_SECRET_FILE names " + file + ", which does not exist."));
    }

    Optional<String> token() {
        return Cluster.variable("LINLI_TOKEN").map(String::strip);
    }

    private static URI address(String variable) {
        String text = required(variable).strip();
        try {
            var url = URI.create(text);
            if (url.getHost() != null && text.matches("https?://[^/?#@]+/?")) {
                return URI.create(text.replaceFirst("/$", ""));
            }
        } catch (IllegalArgumentException _) {
            // Refused below, as any other text is.
        }
        throw new ClusterException(variable + " must be like http://host:8080, with no path.");
    }

    private static String required(String variable) {
        return Cluster.variable(variable)
                .orElseThrow(() -> new ClusterException("To issue tokens on the cluster at LINLI_URL, set " + variable
                        + ". In production, audit and repair take an admin's token in LINLI_TOKEN instead."));
    }
}
