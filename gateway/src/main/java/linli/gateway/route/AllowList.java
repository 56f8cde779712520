package linli.gateway.route;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import linli.common.api.Code;
import linli.common.api.Refusal;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.util.pattern.PathPattern;

/** Decides which endpoint, if any, a request is for. */
@Component
public class AllowList {
    /** What the gateway and a service might read as different paths: dot and empty segments, parameters, escapes. */
    private static final Pattern ODD = Pattern.compile("/[/.]|[;\\\\]|%(?:2[eEfF5]|3[bB]|5[cC]|[01])");

    private final List<Endpoint> endpoints = new ArrayList<>();
    private final Map<String, List<Endpoint>> byFirstSegment;

    AllowList(RouteSettings settings) {
        settings.routes().forEach((service, calls) -> {
            calls.open().forEach(line -> endpoints.add(Endpoint.parse(line, service, false)));
            calls.login().forEach(line -> endpoints.add(Endpoint.parse(line, service, true)));
        });
        endpoints.sort(Comparator.comparing(Endpoint::pattern, PathPattern.SPECIFICITY_COMPARATOR));
        byFirstSegment = endpoints.stream()
                .collect(Collectors.groupingBy(it -> firstSegment(it.pattern().getPatternString())));
    }

    public List<Endpoint> endpoints() {
        return List.copyOf(endpoints);
    }

    public Target resolve(HttpMethod method, String rawPath) {
        var mount = Mount.of(rawPath);
        var path = mount.strip(rawPath);
        var candidates = byFirstSegment.get(firstSegment(path));
        if (candidates == null || ODD.matcher(path).find()) {
            throw new Refusal(Code.NOT_FOUND);
        }
        var segments = PathContainer.parsePath(path);
        for (var endpoint : candidates) {
            var match = endpoint.method().equals(method) ? endpoint.pattern().matchAndExtract(segments) : null;
            if (match != null) {
                return new Target(endpoint, mount, path, match.getUriVariables());
            }
        }
        boolean exists = candidates.stream().anyMatch(it -> it.pattern().matches(segments));
        throw new Refusal(exists ? Code.METHOD_NOT_ALLOWED : Code.NOT_FOUND);
    }

    private static String firstSegment(String path) {
        int end = path.indexOf('/', 1);
        return end < 0 ? path : path.substring(0, end);
    }
}
