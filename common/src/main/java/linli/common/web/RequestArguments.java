package linli.common.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import linli.common.api.Caller;
import linli.common.api.Client;
import linli.common.api.Code;
import linli.common.api.Freshness;
import linli.common.api.Headers;
import linli.common.api.Language;
import linli.common.api.Refusal;
import linli.common.transport.Requester;
import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Gives a controller the {@link Caller}, the {@link Client}, the {@link Language} and the {@link Freshness} of its request. */
class RequestArguments implements HandlerMethodArgumentResolver {

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        var type = parameter.getParameterType();
        return type == Caller.class
                || type == Client.class
                || type == Language.class
                || type == Freshness.class
                || (type == List.class
                        && ResolvableType.forMethodParameter(parameter)
                                        .getGeneric()
                                        .toClass()
                                == Requester.class);
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        if (parameter.getParameterType() == Language.class) {
            return Language.of(LocaleContextHolder.getLocale());
        }
        if (parameter.getParameterType() == Freshness.class) {
            return request.getHeader(Headers.LATEST) == null ? Freshness.RECENT : Freshness.LATEST;
        }
        if (parameter.getParameterType() == List.class) {
            return Requester.allOf((HttpServletRequest) request.getNativeRequest());
        }
        var caller = request.getHeader(Headers.CALLER);
        if (parameter.getParameterType() == Client.class) {
            return new Client(
                    caller == null
                            ? String.valueOf(request.getHeader(Headers.CLIENT))
                            : Long.toString(Caller.parse(caller).id()));
        }
        if (caller == null && !parameter.isOptional()) {
            throw new Refusal(Code.UNAUTHENTICATED);
        }
        return caller == null ? null : Caller.parse(caller);
    }
}
