package linli.common.web;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** How times are spelt in JSON. They go out with the business zone's offset, and come in with any offset or none. */
record BusinessTimes(ZoneId zone) {
    private static final DateTimeFormatter SPELLINGS = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .appendPattern("[ ]")
            .optionalStart()
            .parseLenient() // Z, +08, +0800 and +08:00
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);
    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    /** To the millisecond, which is what MySQL and Redis keep. */
    Instant parse(String text) {
        var parsed = SPELLINGS.parse(text.strip().replaceFirst("^(.{10}) +", "$1T"));
        var time = parsed.isSupported(ChronoField.OFFSET_SECONDS)
                ? OffsetDateTime.from(parsed).toInstant()
                : LocalDateTime.from(parsed).atZone(zone).toInstant();
        if (time.isBefore(Instant.EPOCH) || time.isAfter(LATEST)) {
            throw new DateTimeException("Out of range");
        }
        return time.truncatedTo(ChronoUnit.MILLIS);
    }

    String format(Instant time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.atZone(zone));
    }

    JacksonModule module() {
        return new SimpleModule("business-times")
                .addSerializer(Instant.class, new ValueSerializer<Instant>() {
                    @Override
                    public void serialize(Instant time, JsonGenerator out, SerializationContext context) {
                        out.writeString(format(time));
                    }
                })
                .addDeserializer(Instant.class, new ValueDeserializer<Instant>() {
                    @Override
                    public Instant deserialize(JsonParser in, DeserializationContext context) {
                        try {
                            return parse(in.getString());
                        } catch (DateTimeException e) {
                            throw context.weirdStringException(in.getString(), Instant.class, "not a time");
                        }
                    }
                });
    }
}
