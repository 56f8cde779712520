package linli.system.deployment;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * What the Dockerfile makes of the jars that Maven has built, found by following its instructions here.
 *
 * @param app stands for {@code /app}
 */
record Image(Path app, Map<String, String> environment, List<String> entrypoint, List<String> healthcheck) {
    private static final Map<List<String>, Image> BUILT = new ConcurrentHashMap<>();

    /** {@code service} is the build argument, which the target {@code cli} ignores. */
    static Image of(String target, String service) {
        return BUILT.computeIfAbsent(List.of(target, service), _ -> build(target, service));
    }

    private static Image build(String target, String service) {
        Path root = Path.of("target", "images", target + "-" + service).toAbsolutePath();
        Path app = root.resolve("app");
        Programs.output("sh", "-c", "rm -rf \"$0\" && mkdir -p \"$0/app\"", root.toString());
        var stages = stages();
        if (target.equals("service")) {
            String extract = argumentsOf("RUN", stages.get("layers")).getFirst();
            Programs.output(
                    "env",
                    "SERVICE=" + service,
                    "PATH=" + path(),
                    "sh",
                    "-c",
                    extract.replace("/layers", "\"$0/layers\""),
                    root.toString());
        }
        var steps = Stream.concat(stages.get("runtime").stream(), stages.get(target).stream())
                .toList();
        for (String copy : argumentsOf("COPY", steps)) {
            var paths = Stream.of(copy.split(" +", -1))
                    .filter(word -> !word.startsWith("--"))
                    .toList();
            String from = paths.getFirst().replaceFirst("^/src/", "").replaceFirst("/$", "/.");
            Programs.output("cp", "-R", from.startsWith("/") ? root + from : from, root + paths.getLast());
        }
        var environment = new HashMap<>(Map.of("PATH", path()));
        argumentsOf("ENV", steps).stream()
                .map(it -> it.split("=", 2))
                .forEach(pair -> environment.put(pair[0], pair[1]));
        return new Image(app, environment, commandOf("ENTRYPOINT", steps), commandOf("HEALTHCHECK", steps));
    }

    private static String path() {
        return Path.of(System.getProperty("java.home"), "bin") + File.pathSeparator + System.getenv("PATH");
    }

    private static Map<String, List<String>> stages() {
        var stages = new HashMap<String, List<String>>();
        var steps = new ArrayList<String>();
        for (String line : Programs.output("cat", "Dockerfile")
                .replace("\\\n", " ")
                .lines()
                .toList()) {
            if (line.startsWith("FROM ")) {
                steps = new ArrayList<>();
                stages.put(line.substring(line.lastIndexOf(' ') + 1), steps);
            }
            steps.add(line);
        }
        return stages;
    }

    private static List<String> argumentsOf(String instruction, List<String> steps) {
        return steps.stream()
                .filter(step -> step.startsWith(instruction + " "))
                .map(step -> step.substring(instruction.length() + 1))
                .toList();
    }

    private static List<String> commandOf(String instruction, List<String> steps) {
        return argumentsOf(instruction, steps).stream()
                .flatMap(it -> Stream.of(JsonMapper.shared().readValue(it.substring(it.indexOf('[')), String[].class)))
                .toList();
    }
}
