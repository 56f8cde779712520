package linli.common.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.validation.Validator;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import linli.common.api.Code;
import linli.common.api.InvalidField;
import linli.common.api.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a client's JSON into a form, which is a record. If the call is {@code strict}, no field goes unnoticed. */
class JsonBodies {
    private final JsonMapper json;
    private final JsonMapper keepingNulls;
    private final Validator validator;

    JsonBodies(JsonMapper json, Validator validator) {
        this.json = json;
        this.keepingNulls = json.rebuild()
                .changeDefaultPropertyInclusion(_ -> JsonInclude.Value.ALL_ALWAYS)
                .build();
        this.validator = validator;
    }

    <F> Edit<F> edit(byte[] body, Class<F> type, boolean strict, Class<?>... groups) {
        var sent = parse(body);
        return new Edit<>(bind(sent, type, groups), sent, strict ? fieldsBeyond(type, sent) : List.of(), keepingNulls);
    }

    JsonNode parse(byte[] body) {
        JsonNode sent;
        try {
            sent = json.readTree(body);
        } catch (JacksonException e) {
            throw new BadInput.UnreadableBody(e);
        }
        if (!sent.isObject()) {
            throw new Refusal(Code.MALFORMED_JSON);
        }
        return sent;
    }

    static void refuseUnknownFields(JsonNode sent, Class<?> type) {
        var unknown = fieldsBeyond(type, sent);
        if (!unknown.isEmpty()) {
            throw Refusal.unknownField(unknown.getFirst());
        }
    }

    private static List<String> fieldsBeyond(Class<?> type, JsonNode sent) {
        var known = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        return sent.propertyNames().stream()
                .filter(name -> !known.contains(name))
                .toList();
    }

    /** Of several faults the first by name is told, so that the same request always gets the same answer. */
    <F> F bind(JsonNode sent, Class<F> type, Class<?>... groups) {
        F form;
        try {
            form = json.treeToValue(sent, type);
        } catch (JacksonException e) {
            throw new BadInput.UnreadableBody(e);
        }
        validator.validate(form, groups).stream()
                .min(Comparator.comparing(broken -> broken.getPropertyPath().toString()))
                .ifPresent(broken -> {
                    throw new InvalidField(
                            broken.getPropertyPath().toString(), broken.getMessage(), broken.getMessage());
                });
        return form;
    }
}
