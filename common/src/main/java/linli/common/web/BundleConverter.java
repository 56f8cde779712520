package linli.common.web;

import linli.common.api.Call;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.http.MediaType;
import org.springframework.http.converter.cbor.JacksonCborHttpMessageConverter;

/** CBOR for bundles, which carries each reply's bytes without escaping them. Clients' own bodies stay JSON. */
final class BundleConverter extends JacksonCborHttpMessageConverter {

    @Override
    public boolean canRead(ResolvableType type, @Nullable MediaType mediaType) {
        return type.resolveGeneric(0) == Call.class && super.canRead(type, mediaType);
    }

    @Override
    public boolean canWrite(ResolvableType type, Class<?> valueClass, @Nullable MediaType mediaType) {
        return type.resolveGeneric(0) == Call.Part.class && super.canWrite(type, valueClass, mediaType);
    }
}
