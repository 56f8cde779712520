package linli.openapi;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import linli.common.api.ApiDetails;
import linli.common.api.ErrorCode;
import linli.common.api.Page;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.web.method.HandlerMethod;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Adds to springdoc's operations what all calls have in common: login, paging, {@code Idempotency-Key}, the envelope and
 * refusals.
 *
 * @param components of the description; the operations' responses are added to it
 * @param fields descriptions and examples by the name of a field or parameter
 * @param bodies the request bodies that are not JSON, by name
 */
record Operations(
        ObjectNode components, JsonNode fields, JsonNode bodies, Map<String, Route> routes, List<ErrorCode> codes) {
    private static final String KEY = "Idempotency-Key";
    private static final String FROM_THE_GATEWAY = "Linli-";

    ObjectNode complete(String method, String path, JsonNode generated, HandlerMethod handler) {
        ApiDetails details = Objects.requireNonNullElse(
                handler.getMethodAnnotation(ApiDetails.class), AnnotationUtils.synthesizeAnnotation(ApiDetails.class));
        Route route = routes.get(Route.key(method, path));
        boolean open = route != null && route.open();
        JsonNode data = generated.at("/responses/200/content").findPath("schema");

        ObjectNode operation = components.objectNode();
        copy(generated, operation, "operationId", "tags", "summary", "description");
        if (open) {
            operation
                    .putArray("security")
                    .add(operation.objectNode())
                    .addObject()
                    .putArray("token");
        } else if (route != null && route.keys()) {
            ArrayNode security = operation.putArray("security");
            security.addObject().putArray("token");
            security.addObject().putArray("shopKey");
        }
        ArrayNode parameters = components.arrayNode();
        generated
                .path("parameters")
                .valueStream()
                .filter(parameter -> !parameter.path("name").asString("").startsWith(FROM_THE_GATEWAY))
                .forEach(parameter -> parameters.add(parameter(path, (ObjectNode) parameter)));
        if (Stream.of(handler.getMethodParameters()).anyMatch(it -> it.getParameterType() == Page.class)) {
            addPage(parameters, details, data);
        }
        if (!method.equals("get")
                && !open
                && !generated.path("parameters").findValuesAsString("name").contains(KEY)) {
            parameters.add(ref("parameters", "optionalKey"));
        }
        if (!parameters.isEmpty()) {
            operation.set("parameters", parameters);
        }
        copy(generated, operation, "requestBody");
        if (!details.body().isEmpty()) {
            operation.set("requestBody", namedBody(details, generated.path("requestBody")));
        }

        ObjectNode responses = operation.putObject("responses");
        responses.set("200", success(details, data));
        refusalsByStatus(details, handler)
                .forEach((status, names) ->
                        responses.set("" + status, ref("responses", "Refused").put("description", names)));
        responses.set("default", ref("responses", "Refused"));
        return operation;
    }

    private JsonNode parameter(String path, ObjectNode parameter) {
        String name = parameter.path("name").asString("");
        String sharedName = name.equals("id") && path.startsWith("/voucher-order/{id}") ? "orderId" : name;
        JsonNode shared = components.path("parameters").path(sharedName);
        if (shared.path("in").equals(parameter.path("in")) && !parameter.has("description")) {
            return ref("parameters", sharedName);
        }
        // A parameter that is @Nullable can be left out, but it cannot be sent as null.
        if (parameter.at("/schema/type").isArray()) {
            parameter.withObjectProperty("schema").set("type", parameter.at("/schema/type/0"));
        }
        JsonNode field = fields.path(name);
        if (field.has("description")) {
            parameter.putIfAbsent("description", field.get("description"));
        }
        // "Try it out" sends every example, so an optional id, which would filter the answer, gets none.
        if (field.has("examples") && (parameter.path("required").asBoolean() || field.has("description"))) {
            parameter.putIfAbsent("example", field.at("/examples/0"));
        }
        return parameter.path("required").asBoolean() ? parameter : parameter.without("required");
    }

    /** A cursor is the id of the list's last item, and so it is a string in a list of orders. */
    private void addPage(ArrayNode parameters, ApiDetails details, JsonNode data) {
        boolean ofOrders = nameOf(data.path("items")).equals("Order");
        split(details.page())
                .map(name -> ofOrders && name.matches("before|after") ? name + "Order" : name)
                .forEach(name -> parameters.add(ref("parameters", name)));
    }

    /** A form that several calls take gets a schema for each, since they require different fields. */
    private JsonNode namedBody(ApiDetails details, JsonNode generated) {
        if (bodies.has(details.body())) {
            return bodies.get(details.body());
        }
        ObjectNode schemas = components.withObjectProperty("schemas");
        JsonNode body = generated.deepCopy();
        var reference = (ObjectNode) body.findPath("schema");
        ObjectNode schema = (ObjectNode) schemas.get(nameOf(reference)).deepCopy();
        split(details.requires()).forEach(schema.withArrayProperty("required")::add);
        split(details.omits()).forEach(schema.withObjectProperty("properties")::remove);
        schemas.set(details.body(), schema);
        reference.setAll(ref("schemas", details.body()));
        return body;
    }

    /** Calls with the same data share one response, so a generated client has one class for their envelope. */
    private ObjectNode success(ApiDetails details, JsonNode data) {
        String name = details.reply().isEmpty() ? nameOf(data) : details.reply();
        ObjectNode response = components.withObjectProperty("responses").withObjectProperty(name);
        if (!response.has("content")) {
            response.putIfAbsent("description", response.stringNode(name));
            ObjectNode envelope =
                    response.putObject("content").putObject("application/json").putObject("schema");
            envelope.put("title", name + "Reply").put("type", "object");
            ArrayNode required = envelope.putArray("required").add("success");
            if (!details.optionalData()) {
                required.add("data");
            }
            ObjectNode properties = envelope.putObject("properties");
            properties.putObject("success").put("const", true);
            ObjectNode described = (ObjectNode) data.deepCopy();
            Stream.of("format", "pattern", "examples")
                    .filter(response::has)
                    .forEach(key -> described.set(key, response.remove(key)));
            properties.set("data", described);
        }
        JsonNode shared = response.at("/content/application~1json/schema/properties/data");
        if (!shared.isMissingNode() && !nameOf(shared).equals(nameOf(data))) {
            throw new IllegalStateException(
                    "The reply %s holds %s, so it cannot hold %s".formatted(name, shared, data));
        }
        return ref("responses", name);
    }

    private static String nameOf(JsonNode data) {
        if (data.has("$ref")) {
            return data.get("$ref").asString("").replaceAll(".*/", "");
        }
        return switch (data.path("type").asString("")) {
            case "" -> "Done";
            case "array" -> nameOf(data.path("items")).replaceAll("(?<=[^aeiou])y$", "ie") + "s";
            case "boolean" -> "Flag";
            case "integer" -> "Id";
            case "string" -> "Text";
            default -> "Map";
        };
    }

    private Map<Integer, String> refusalsByStatus(ApiDetails details, HandlerMethod handler) {
        return split(details.refusals())
                .map(name -> codes.stream()
                        .filter(code -> code.name().equals(name))
                        .findFirst()
                        .orElseThrow(() ->
                                new IllegalStateException(handler + " names " + name + ", which is no ErrorCode")))
                .collect(groupingBy(ErrorCode::status, TreeMap::new, mapping(ErrorCode::name, joining(", "))));
    }

    private ObjectNode ref(String kind, String name) {
        return components.objectNode().put("$ref", "#/components/" + kind + "/" + name);
    }

    private static Stream<String> split(String names) {
        return Stream.of(names.split(",")).map(String::strip).filter(name -> !name.isEmpty());
    }

    private static void copy(JsonNode from, ObjectNode to, String... names) {
        Stream.of(names).filter(from::has).forEach(name -> to.set(name, from.get(name)));
    }
}
