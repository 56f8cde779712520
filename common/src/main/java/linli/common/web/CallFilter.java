package linli.common.web;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import linli.common.monitor.Trace;
import linli.common.transport.CallGroup;
import org.springframework.core.annotation.Order;
import org.springframework.web.servlet.HandlerMapping;

/** Puts a call's trace id in the log, and times the call. */
@Order(-10)
class CallFilter extends HttpFilter {
    private final Map<String, Timer> timers = new ConcurrentHashMap<>();

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        long began = System.nanoTime();
        try (var _ = Trace.logged(request.getHeader(Trace.HEADER))) {
            chain.doFilter(request, response);
        } finally {
            // The controller's pattern, so that no caller can make a new series.
            if (request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE) instanceof String path) {
                var timer = timers.computeIfAbsent(path, it -> Metrics.timer("linli.calls", "path", it));
                long nanos = System.nanoTime() - began;
                for (int i = CallGroup.sizeOf(request); i > 0; i--) {
                    timer.record(nanos, TimeUnit.NANOSECONDS);
                }
            }
        }
    }
}
