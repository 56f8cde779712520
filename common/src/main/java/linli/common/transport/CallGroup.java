package linli.common.transport;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import linli.common.api.Headers;
import linli.common.idempotency.Idempotency;
import linli.common.monitor.Trace;

/** The calls of a batch that one run of a controller serves. Only a {@link BatchMapping} method gets more than one. */
public final class CallGroup {
    static final String ATTRIBUTE = CallGroup.class.getName();

    private record Likeness(String method, String path, Map<String, String> headers) {}

    private final List<Integer> indexes = new ArrayList<>(1);
    private final List<Batch.Call> calls = new ArrayList<>(1);
    private final List<BatchedResponse> responses = new ArrayList<>(List.of(new BatchedResponse()));

    private CallGroup() {}

    static List<CallGroup> split(List<Batch.Call> batch, Predicate<Batch.Call> isBatchMapped) {
        var groups = new LinkedHashMap<Object, CallGroup>();
        for (int i = 0; i < batch.size(); i++) {
            var call = batch.get(i);
            boolean bare = call.query() == null
                    && call.body().length == 0
                    && !call.headers().containsKey(Idempotency.HEADER);
            var group = groups.computeIfAbsent(
                    bare && isBatchMapped.test(call) ? likenessOf(call) : i, _ -> new CallGroup());
            group.indexes.add(i);
            group.calls.add(call);
        }
        return List.copyOf(groups.values());
    }

    private static Likeness likenessOf(Batch.Call call) {
        var headers = new HashMap<>(call.headers());
        headers.remove(Headers.CALLER);
        headers.remove(Trace.HEADER);
        return new Likeness(call.method(), call.path(), headers);
    }

    /** How many calls the request stands for. */
    public static int sizeOf(HttpServletRequest request) {
        return request.getAttribute(ATTRIBUTE) instanceof CallGroup group ? group.calls.size() : 1;
    }

    /** The response to the next of the calls that are grouped with the request. */
    public static HttpServletResponse nextResponse(HttpServletRequest request) {
        var response = new BatchedResponse();
        ((CallGroup) request.getAttribute(ATTRIBUTE)).responses.add(response);
        return response;
    }

    List<Batch.Call> calls() {
        return calls;
    }

    BatchedResponse firstResponse() {
        return responses.getFirst();
    }

    int indexOf(int call) {
        return indexes.get(call);
    }

    /** If the controller has thrown, there is only the first response, and it answers all. */
    Batch.Answer answerTo(int call) {
        return responses.get(responses.size() == calls.size() ? call : 0).toAnswer(indexOf(call));
    }
}
