package linli.common.web;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import linli.common.api.Headers;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/**
 * Reads a {@code @RequestBody(required = false)} as JSON, whatever its content type. Many clients call an empty body a
 * form, and Spring would refuse that.
 */
class OptionalBodyResolver implements HandlerMethodArgumentResolver {
    private final JsonBodies bodies;

    OptionalBodyResolver(JsonBodies bodies) {
        this.bodies = bodies;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        var body = parameter.getParameterAnnotation(RequestBody.class);
        return body != null && !body.required();
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest webRequest,
            @Nullable WebDataBinderFactory binders)
            throws IOException {
        var request = requireNonNull(webRequest.getNativeRequest(HttpServletRequest.class));
        byte[] body = request.getInputStream().readAllBytes();
        if (body.length == 0) {
            return null;
        }
        var sent = bodies.parse(body);
        if (request.getHeader(Headers.STRICT) != null) {
            JsonBodies.refuseUnknownFields(sent, parameter.getParameterType());
        }
        return bodies.bind(sent, parameter.getParameterType());
    }
}
