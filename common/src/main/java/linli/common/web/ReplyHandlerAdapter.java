package linli.common.web;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import linli.common.api.Reply;
import linli.common.transport.BatchMapping;
import linli.common.transport.CallGroup;
import org.jspecify.annotations.Nullable;
import org.springframework.core.DefaultParameterNameDiscoverer;
import org.springframework.core.Ordered;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.annotation.HandlerMethodValidator;
import org.springframework.web.method.support.HandlerMethodArgumentResolverComposite;
import org.springframework.web.method.support.InvocableHandlerMethod;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerAdapter;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ServletRequestDataBinderFactory;
import tools.jackson.databind.json.JsonMapper;

/**
 * Calls the controller methods that return a {@link Reply}, with Spring's own argument resolvers, binding and
 * validation. Spring's adapter would also set up a model, asynchronous handling and content negotiation for every
 * request, which costs more than most of these methods do. So they have no
 * {@code @InitBinder} and no {@code ResponseBodyAdvice}.
 */
@Order(Ordered.HIGHEST_PRECEDENCE)
class ReplyHandlerAdapter implements HandlerAdapter {
    private final Map<Method, Boolean> returnsReply = new ConcurrentHashMap<>();
    private final Map<Method, InvocableHandlerMethod> invocables = new ConcurrentHashMap<>();
    private final RequestMappingHandlerAdapter standard;
    private final JsonBodies bodies;
    private final JsonMapper json;

    ReplyHandlerAdapter(RequestMappingHandlerAdapter standard, JsonBodies bodies, JsonMapper json) {
        this.standard = standard;
        this.bodies = bodies;
        this.json = json;
    }

    @Override
    public boolean supports(Object handler) {
        return handler instanceof HandlerMethod method
                && returnsReply.computeIfAbsent(method.getMethod(), it -> {
                    var type = ResolvableType.forMethodReturnType(it);
                    return it.isAnnotationPresent(BatchMapping.class)
                            || (type.toClass() == ResponseEntity.class ? type.getGeneric() : type).toClass()
                                    == Reply.class;
                });
    }

    @Override
    public @Nullable ModelAndView handle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws Exception {
        var method = (HandlerMethod) handler;
        Object reply = invocables
                .computeIfAbsent(method.getMethod(), _ -> invocable(method))
                .invokeForRequest(new ServletWebRequest(request, response), new ModelAndViewContainer());
        var replies = reply instanceof List<?> ofGroup ? ofGroup : List.of(requireNonNull(reply));
        for (int i = 0; i < replies.size(); i++) {
            write(replies.get(i), i == 0 ? response : CallGroup.nextResponse(request));
        }
        return null;
    }

    private void write(@Nullable Object reply, HttpServletResponse response) throws IOException {
        if (reply instanceof ResponseEntity<?> entity) {
            response.setStatus(entity.getStatusCode().value());
            entity.getHeaders().forEach((name, values) -> response.setHeader(name, values.getFirst()));
            reply = entity.getBody();
        }
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.getOutputStream().write(json.writeValueAsBytes(reply));
    }

    private InvocableHandlerMethod invocable(HandlerMethod method) {
        var binding = standard.getWebBindingInitializer();
        var binders = new ServletRequestDataBinderFactory(List.of(), binding);
        binders.setMethodValidationApplicable(method.shouldValidateArguments());
        var invocable = new InvocableHandlerMethod(method);
        invocable.setHandlerMethodArgumentResolvers(new HandlerMethodArgumentResolverComposite()
                .addResolver(new OptionalBodyResolver(bodies))
                .addResolvers(requireNonNull(standard.getArgumentResolvers())));
        invocable.setDataBinderFactory(binders);
        invocable.setMethodValidator(HandlerMethodValidator.from(
                binding,
                DefaultParameterNameDiscoverer.getSharedInstance(),
                parameter -> !parameter.hasParameterAnnotations(),
                parameter -> parameter.hasParameterAnnotation(RequestParam.class)));
        return invocable;
    }
}
