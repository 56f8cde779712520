package linli.common.transport;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import linli.common.api.Caller;
import linli.common.api.Code;
import linli.common.api.Headers;
import linli.common.api.Refusal;
import linli.common.monitor.Trace;
import org.jspecify.annotations.Nullable;

/** The sender of one of the calls that a {@link BatchMapping} method serves. {@code traceId} is empty if there is none. */
public record Requester(Caller caller, String traceId) {
    /** Of the request and of the calls that are grouped with it. */
    public static List<Requester> allOf(HttpServletRequest request) {
        return request.getAttribute(CallGroup.ATTRIBUTE) instanceof CallGroup group
                ? group.calls().stream()
                        .map(call -> of(
                                call.headers().get(Headers.CALLER),
                                call.headers().get(Trace.HEADER)))
                        .toList()
                : List.of(of(request.getHeader(Headers.CALLER), request.getHeader(Trace.HEADER)));
    }

    private static Requester of(@Nullable String caller, @Nullable String traceId) {
        if (caller == null) {
            throw new Refusal(Code.UNAUTHENTICATED);
        }
        return new Requester(Caller.parse(caller), Objects.toString(traceId, ""));
    }
}
