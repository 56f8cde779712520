package linli.common.transport;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import linli.common.api.Code;
import linli.common.api.Reply;
import linli.common.cluster.ThrottledLog;
import org.springframework.http.MediaType;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.cbor.CBORMapper;

/**
 * Serves a {@link Batch}. Each call runs on a virtual thread of its own, through the same filters and the same
 * {@code DispatcherServlet} as a request that arrives alone, so a slow or failing call affects no other.
 */
public class BatchServlet extends HttpServlet {
    /** Above any page of the usual size. */
    private static final int LARGE_BYTES = 64 << 10;

    private static final int PAUSE_MILLIS = 5;
    private static final int MOST_PAUSES = 10;

    private final ObjectReader calls = CBORMapper.shared().readerForListOf(Batch.Call.class);
    private final ObjectWriter answers = CBORMapper.shared().writerFor(Batch.Answer.class);

    /** Bounds the bytes of large answers that wait to be written. Only reads have large answers. */
    private final Semaphore room = new Semaphore(64 << 20);

    private final ThrottledLog faults = new ThrottledLog(BatchServlet.class);
    private final FilterChain chain;
    private final Predicate<Batch.Call> isBatchMapped;

    public BatchServlet(List<Filter> filters, Servlet dispatcher, Predicate<Batch.Call> isBatchMapped) {
        FilterChain rest = dispatcher::service;
        for (var filter : filters.reversed()) {
            var next = rest;
            rest = (request, response) -> filter.doFilter(request, response, next);
        }
        this.chain = rest;
        this.isBatchMapped = isBatchMapped;
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        List<Batch.Call> batch = calls.readValue(request.getInputStream());
        var ready = new ConcurrentLinkedQueue<byte[]>();
        var groups = CallGroup.split(batch, isBatchMapped);
        var running = new CountDownLatch(groups.size());
        for (var group : groups) {
            Thread.startVirtualThread(() -> {
                try {
                    ready.addAll(serve(group, request));
                } finally {
                    running.countDown();
                }
            });
        }
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        try {
            try {
                stream(ready, running, response);
            } finally {
                // If the gateway has hung up, the calls still use this request, which Tomcat is about to recycle.
                running.await();
                ready.forEach(this::release);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ServletException(e);
        }
    }

    private void stream(Queue<byte[]> ready, CountDownLatch running, HttpServletResponse response)
            throws IOException, InterruptedException {
        var out = new DataOutputStream(response.getOutputStream());
        while (true) {
            boolean last = awaitMore(running);
            int before = out.size();
            for (var answer = ready.poll(); answer != null; answer = ready.poll()) {
                release(answer);
                out.writeInt(answer.length);
                out.write(answer);
            }
            if (last) {
                return;
            }
            if (out.size() > before) {
                out.flush();
            }
        }
    }

    /**
     * Each write costs both sides a system call and a wake-up, so answers gather for as long as they keep coming. A slow
     * call shows as a pause, which ends the wait. True once all calls have ended.
     */
    private static boolean awaitMore(CountDownLatch running) throws InterruptedException {
        long before = -1;
        for (int i = 0; i < MOST_PAUSES && running.getCount() != before; i++) {
            before = running.getCount();
            if (running.await(PAUSE_MILLIS, TimeUnit.MILLISECONDS)) {
                return true;
            }
        }
        return false;
    }

    private List<byte[]> serve(CallGroup group, HttpServletRequest ofBatch) {
        var request = new BatchedRequest(ofBatch, group.calls().getFirst());
        request.setAttribute(CallGroup.ATTRIBUTE, group);
        var calls = IntStream.range(0, group.calls().size());
        try {
            chain.doFilter(request, group.firstResponse());
        } catch (IOException | ServletException | RuntimeException e) {
            faults.error("A call failed outside its controller", e);
            return calls.mapToObj(call -> refusal(group.indexOf(call), request, Code.INTERNAL_ERROR))
                    .toList();
        }
        return calls.mapToObj(call -> encode(group.answerTo(call), request)).toList();
    }

    private byte[] encode(Batch.Answer answer, BatchedRequest request) {
        byte[] bytes = answers.writeValueAsBytes(answer);
        boolean fits = bytes.length <= LARGE_BYTES
                || (bytes.length <= Batch.MAX_ANSWER_BYTES && room.tryAcquire(bytes.length));
        return fits ? bytes : refusal(answer.index(), request, Code.UNAVAILABLE);
    }

    private byte[] refusal(int index, BatchedRequest request, Code code) {
        byte[] body = JsonMapper.shared().writeValueAsBytes(Reply.refused(code, request.language()));
        return answers.writeValueAsBytes(new Batch.Answer(index, code.status(), Map.of(), body));
    }

    private void release(byte[] answer) {
        if (answer.length > LARGE_BYTES) {
            room.release(answer.length);
        }
    }
}
