package linli.system.deployment;

import java.util.HashMap;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The compose file as {@code docker-compose config} renders it, with every profile. */
record Compose(JsonNode services) {
    static Compose render() {
        String json = Programs.output(
                "env",
                "-u",
                "LINLI_PORT",
                Programs.installed("deployment", "docker-compose"),
                "--file=deploy/compose/compose.yaml",
                "--profile=*",
                "config",
                "--format=json");
        // It prints a dollar sign escaped, as the file has it.
        return new Compose(JsonMapper.shared().readTree(json.replace("$$", "$")).required("services"));
    }

    Container container(String name) {
        JsonNode service = services.required(name);
        JsonNode build = service.required("build");
        var environment = new HashMap<String, String>();
        service.path("environment").forEachEntry((variable, value) -> environment.put(variable, value.asString()));
        return new Container(
                name,
                Image.of(
                        build.path("target").asString("service"),
                        build.at("/args/SERVICE").asString("")),
                environment,
                Set.copyOf(service.path("volumes").findValuesAsString("target")),
                service.path("mem_limit").asLong(1 << 30));
    }
}
