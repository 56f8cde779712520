package linli.common.web;

import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Freshness;
import linli.common.api.Headers;
import linli.common.api.Language;
import linli.common.api.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Gives a controller the {@link Caller}, the {@link Language} and the {@link Freshness} of its request. */
class RequestArguments implements HandlerMethodArgumentResolver {

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        var type = parameter.getParameterType();
        return type == Caller.class || type == Language.class || type == Freshness.class;
    }

    @Override
    public Object resolveArgument(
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
        var caller = request.getHeader(Headers.CALLER);
        if (caller == null) {
            throw new Refusal(Code.UNAUTHENTICATED);
        }
        return Caller.parse(caller);
    }
}
