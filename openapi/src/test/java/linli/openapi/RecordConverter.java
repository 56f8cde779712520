package linli.openapi;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads from a record's components which of its JSON fields are always present, and which are order ids. */
final class RecordConverter implements ModelConverter {
    private final Map<String, Class<?>> recordsByName = new HashMap<>();

    @Override
    public Schema<?> resolve(AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> resolved = chain.next().resolve(type, context, chain);
        Class<?> raw = Json31.mapper().constructType(type.getType()).getRawClass();
        if (resolved != null && raw.isRecord()) {
            requireOwnName(raw);
            String ref = resolved.get$ref();
            Schema<?> model =
                    ref == null ? resolved : context.getDefinedModels().get(ref.replaceAll(".*/", ""));
            if (model != null && model.getProperties() != null) {
                describe(raw, model);
            }
        }
        return resolved;
    }

    /** springdoc would let one record's schema replace the other's without a word. */
    private void requireOwnName(Class<?> type) {
        var annotation = type.getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class);
        String name = annotation == null || annotation.name().isEmpty() ? type.getSimpleName() : annotation.name();
        Class<?> first = recordsByName.computeIfAbsent(name, _ -> type);
        if (first != type) {
            throw new AssertionError(
                    "%s and %s are both called %s. Rename one with @Schema(name).".formatted(first, type, name));
        }
    }

    private static void describe(Class<?> type, Schema<?> model) {
        for (RecordComponent component : type.getRecordComponents()) {
            String name = component.getName();
            var accessor = component.getAccessor();
            if (accessor.isAnnotationPresent(JsonUnwrapped.class)) {
                describe(component.getType(), model);
            } else if (model.getProperties().containsKey(name)) {
                boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
                if (!nullable && !accessor.isAnnotationPresent(JsonInclude.class)) {
                    model.addRequiredItem(name);
                }
                var format = accessor.getAnnotation(JsonFormat.class);
                if (format != null && format.shape() == JsonFormat.Shape.STRING) {
                    model.addProperty(name, new JsonSchema().$ref("OrderId"));
                }
            }
        }
        sortDerivedFields(type, model.getProperties());
    }

    /** Fields that come from methods are found by reflection, whose order can differ from one run to the next. */
    private static <T> void sortDerivedFields(Class<?> type, Map<String, T> fields) {
        var components = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        Stream.of(type.getDeclaredMethods())
                .map(Method::getName)
                .filter(name -> fields.containsKey(name) && !components.contains(name))
                .sorted()
                .forEachOrdered(name -> fields.put(name, fields.remove(name)));
    }
}
