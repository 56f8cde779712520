package linli.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** A kustomize overlay as {@code kubectl kustomize} renders it. */
record Overlay(List<JsonNode> objects) {
    static Overlay render(String name) {
        String yaml =
                Programs.output(Programs.installed("deployment", "kubectl"), "kustomize", "deploy/kubernetes/" + name);
        return new Overlay(YAMLMapper.shared()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(yaml)
                .readAll());
    }

    JsonNode find(String kind, String name) {
        return objects.stream()
                .filter(it -> it.path("kind").asString().equals(kind)
                        && it.at("/metadata/name").asString().equals(name))
                .findAny()
                .orElseThrow(() -> new AssertionError("There is no " + kind + " " + name));
    }

    JsonNode spec(String kind, String name, String container) {
        return find(kind, name)
                .at("/spec/template/spec/containers")
                .valueStream()
                .filter(it -> it.path("name").asString().equals(container))
                .findAny()
                .orElseThrow();
    }

    /** {@code secrets} has the keys and values of each Secret that the operator made. */
    Container container(String deployment, String container, Map<String, Map<String, String>> secrets) {
        JsonNode spec = spec("Deployment", deployment, container);
        String image = spec.path("image").asString().replaceAll(".*linli-|:.*", "");
        String memory = spec.at("/resources/limits/memory").asString();
        return new Container(
                deployment,
                image.equals("cli") ? Image.of("cli", "") : Image.of("service", image),
                environmentOf(spec, secrets),
                Set.copyOf(spec.path("volumeMounts").findValuesAsString("mountPath")),
                Long.parseLong(memory.replaceAll("[GM]i", "")) << (memory.endsWith("Gi") ? 30 : 20));
    }

    /** As the kubelet makes it. */
    Map<String, String> environmentOf(JsonNode container, Map<String, Map<String, String>> secrets) {
        var environment = new HashMap<String, String>();
        for (JsonNode source : container.path("envFrom")) {
            if (source.has("configMapRef")) {
                find("ConfigMap", source.at("/configMapRef/name").asString())
                        .path("data")
                        .forEachEntry((variable, value) -> environment.put(variable, value.asString()));
            } else {
                environment.putAll(secret(source.required("secretRef"), secrets));
            }
        }
        for (JsonNode variable : container.path("env")) {
            String name = variable.path("name").asString();
            if (variable.has("value")) {
                environment.put(name, variable.path("value").asString());
                continue;
            }
            JsonNode reference = variable.requiredAt("/valueFrom/secretKeyRef");
            String value = secret(reference, secrets).get(reference.path("key").asString());
            if (value != null) {
                environment.put(name, value);
            } else {
                assertThat(reference.has("optional"))
                        .as("%s is missing", reference)
                        .isTrue();
            }
        }
        return environment;
    }

    private static Map<String, String> secret(JsonNode reference, Map<String, Map<String, String>> secrets) {
        String name = reference.path("name").asString();
        assertThat(secrets.containsKey(name) || reference.has("optional"))
                .as("Secret %s is missing", name)
                .isTrue();
        return secrets.getOrDefault(name, Map.of());
    }
}
