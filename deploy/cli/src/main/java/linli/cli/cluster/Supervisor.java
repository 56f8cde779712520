package linli.cli.cluster;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Starts and stops groups of processes in parallel, and waits for the outcome. */
final class Supervisor {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(45);
    private static final Duration RELEASE_LIMIT = Duration.ofSeconds(3);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(200);

    private Supervisor() {}

    /** Launches those that are not running, and returns when all are ready. Fails as soon as one dies. */
    static void start(List<Daemon> daemons) {
        List<Daemon> stopped =
                daemons.stream().filter(daemon -> !daemon.isRunning()).toList();
        stopped.forEach(Daemon::requireFreePorts);
        if (!stopped.isEmpty()) {
            System.err.println("Starting " + String.join(", ", names(stopped)));
        }
        var waiting = new ArrayList<>(launchInParallel(daemons));
        boolean allReady = await(START_LIMIT, () -> {
            waiting.removeIf(Start::isDone);
            return waiting.isEmpty();
        });
        if (!allReady) {
            throw waiting.getFirst().failure("was not ready after " + START_LIMIT.toMinutes() + " minutes");
        }
    }

    /** Asks the processes to end, and kills those that take too long. */
    static void stop(List<Daemon> daemons) {
        if (!end(daemons, ProcessHandle::destroy)) {
            kill(daemons);
        }
        daemons.forEach(Daemon::forget);
    }

    static void kill(List<Daemon> daemons) {
        if (!end(daemons, ProcessHandle::destroyForcibly)) {
            throw new ClusterException("Could not kill " + String.join(", ", names(running(daemons))) + ".");
        }
    }

    private static boolean end(List<Daemon> daemons, Consumer<ProcessHandle> signal) {
        List<ProcessHandle> processes =
                daemons.stream().flatMap(daemon -> daemon.process().stream()).toList();
        processes.forEach(signal);
        if (!await(STOP_LIMIT, () -> running(daemons).isEmpty())) {
            return false;
        }
        // A dying process loses its command line a moment before its ports, files and pid. The wait is short and may
        // fail, because some containers never reap an orphan.
        await(RELEASE_LIMIT, () -> processes.stream().noneMatch(ProcessHandle::isAlive));
        return true;
    }

    private static List<Daemon> running(List<Daemon> daemons) {
        return daemons.stream().filter(Daemon::isRunning).toList();
    }

    private static List<Start> launchInParallel(List<Daemon> daemons) {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<CompletableFuture<Start>> starts = daemons.stream()
                    .map(daemon -> CompletableFuture.supplyAsync(() -> Start.of(daemon), threads))
                    .toList();
            return starts.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static boolean await(Duration limit, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > limit.toNanos()) {
                return false;
            }
            try {
                Thread.sleep(POLL_INTERVAL);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new ClusterException("Interrupted.", e);
            }
        }
        return true;
    }

    private static List<String> names(List<Daemon> daemons) {
        return daemons.stream().map(daemon -> daemon.node().name()).distinct().toList();
    }

    /** A process on its way to being ready, and where its output begins in its log. */
    private record Start(Daemon daemon, long logOffset, BooleanSupplier alive) {
        static Start of(Daemon daemon) {
            long logOffset = daemon.log().size();
            // Our own child is asked directly: its command line is briefly unreadable whenever a wrapper calls exec.
            return new Start(daemon, logOffset, daemon.isRunning() ? daemon::isRunning : daemon.launch()::isAlive);
        }

        boolean isDone() {
            if (!alive.getAsBoolean()) {
                throw failure("died while starting");
            }
            return daemon.isReady();
        }

        ClusterException failure(String what) {
            Log log = daemon.log();
            return new ClusterException("%s %s: %s%nSee %s"
                    .formatted(daemon.node().name(), what, log.causeOfFailure(logOffset), log.file()));
        }
    }
}
