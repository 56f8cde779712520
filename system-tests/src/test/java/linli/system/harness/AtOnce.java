package linli.system.harness;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Makes calls race. */
public final class AtOnce {
    private AtOnce() {}

    /** Gives each item a thread, releases them together, and returns the results in the items' order. */
    public static <T, R> List<R> each(List<T> items, Function<T, R> call) {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var start = new CompletableFuture<Void>();
            List<CompletableFuture<R>> results = items.stream()
                    .map(item -> start.thenApplyAsync(_ -> call.apply(item), threads))
                    .toList();
            start.complete(null);
            return results.stream().map(CompletableFuture::join).toList();
        }
    }
}
