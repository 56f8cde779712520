package linli.openapi;

import static java.util.stream.Collectors.joining;

import io.swagger.v3.core.util.Yaml31;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import linli.common.api.Language;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds the whole description from what springdoc says about the controllers, {@code base.yaml} and {@code fields.yaml}. */
final class Description {

    private Description() {}

    static ObjectNode of(Springdoc springdoc) {
        var document = (ObjectNode) Yaml31.mapper().readTree(Description.class.getResourceAsStream("/base.yaml"));
        JsonNode fields = Yaml31.mapper().readTree(Description.class.getResourceAsStream("/fields.yaml"));
        ObjectNode components = document.withObjectProperty("components");
        ObjectNode generated = springdoc.document().deepCopy();
        document.remove("x-merged-schemas").forEachEntry((name, target) -> merge(generated, name, target.asString("")));
        addSchemas(components.withObjectProperty("schemas"), generated.at("/components/schemas"), fields);

        var operations = new Operations(
                components, fields.path("everywhere"), document.remove("x-bodies"), Route.all(), Services.codes());
        List<String> tags = document.path("tags").findValuesAsString("name");
        Comparator<Map.Entry<String, JsonNode>> byTag = Comparator.comparingInt(
                path -> tags.indexOf(path.getValue().findPath("tags").path(0).asString("")));
        ObjectNode paths = document.withObjectProperty("paths");
        generated.path("paths").properties().stream()
                .sorted(byTag.thenComparing(Map.Entry::getKey))
                .forEach(path -> path.getValue().forEachEntry((method, operation) -> {
                    var handler = springdoc
                            .handlers()
                            .get(operation.path(Springdoc.HANDLER).asString(""));
                    paths.withObjectProperty(path.getKey())
                            .set(method, operations.complete(method, path.getKey(), operation, handler));
                }));
        return document;
    }

    /** Publishes one schema as another, to which it adds its further fields as optional ones. */
    private static void merge(ObjectNode document, String name, String target) {
        ObjectNode schemas = document.withObject("/components/schemas");
        schemas.remove(name)
                .path("properties")
                .forEachEntry(schemas.withObject("/" + target + "/properties")::putIfAbsent);
        for (JsonNode reference : document.findParents("$ref")) {
            if (reference.path("$ref").asString("").endsWith("/" + name)) {
                ((ObjectNode) reference).put("$ref", "#/components/schemas/" + target);
            }
        }
    }

    private static void addSchemas(ObjectNode schemas, JsonNode generated, JsonNode fields) {
        ObjectNode code = schemas.withObjectProperty("Code");
        code.put("description", code.path("description").asString("") + codeTable());
        var byName = new TreeMap<String, JsonNode>();
        generated.forEachEntry(byName::put);
        byName.forEach((name, schema) -> {
            // One @Nullable parameter would otherwise make its type nullable everywhere.
            if (schema.path("type").isArray()) {
                ((ObjectNode) schema).set("type", schema.at("/type/0"));
            }
            schema.path("properties")
                    .forEachEntry((field, property) -> annotate(
                            (ObjectNode) property,
                            fields.path("schemas").path(name).path(field),
                            fields.path("everywhere").path(field)));
            schemas.putIfAbsent(name, schema);
        });
        fields.path("schemas")
                .forEachEntry((name, notes) -> notes.forEachEntry((field, _) -> {
                    if (!generated.path(name).path("properties").has(field)) {
                        throw new IllegalStateException(
                                "fields.yaml describes %s.%s, which does not exist".formatted(name, field));
                    }
                }));
    }

    private static void annotate(ObjectNode property, JsonNode own, JsonNode shared) {
        own.forEachEntry(property::set);
        if (shared.has("$ref") && own.isEmpty()) {
            property.removeAll().setAll((ObjectNode) shared);
        } else if (!shared.has("$ref") && !property.has("$ref")) {
            shared.forEachEntry(property::putIfAbsent);
        }
    }

    private static String codeTable() {
        return Services.codes().stream()
                .map(code -> "| %s | %d | %s |\n".formatted(code.name(), code.status(), code.message(Language.ENGLISH)))
                .distinct()
                .collect(joining());
    }
}
