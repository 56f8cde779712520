package linli.common.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import linli.common.api.PathShapes;
import linli.common.transport.Batch;
import linli.common.transport.BatchMapping;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Spring finds a path without variables in a map, and tries every mapping in turn for all others. This puts paths with
 * ids into that map too, so that a new endpoint does not slow the existing ones. Spring still checks the match.
 */
class IndexedHandlerMapping extends RequestMappingHandlerMapping {
    private final Set<String> batchMappedPaths = ConcurrentHashMap.newKeySet();

    @Override
    protected void handlerMethodsInitialized(Map<RequestMappingInfo, HandlerMethod> methods) {
        methods.forEach((mapping, method) -> {
            if (method.hasMethodAnnotation(BatchMapping.class)) {
                getDirectPaths(mapping)
                        .forEach(path -> mapping.getMethodsCondition()
                                .getMethods()
                                .forEach(verb -> batchMappedPaths.add(verb + path)));
            }
        });
    }

    boolean isBatchMapped(Batch.Call call) {
        return !batchMappedPaths.isEmpty() && batchMappedPaths.contains(call.method() + PathShapes.ofPath(call.path()));
    }

    @Override
    protected Set<String> getDirectPaths(RequestMappingInfo mapping) {
        return mapping.getPatternValues().stream().map(PathShapes::ofPattern).collect(Collectors.toSet());
    }

    @Override
    protected @Nullable HandlerMethod lookupHandlerMethod(String path, HttpServletRequest request) throws Exception {
        return super.lookupHandlerMethod(PathShapes.ofPath(path), request);
    }
}
