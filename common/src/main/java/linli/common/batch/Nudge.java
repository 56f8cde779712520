package linli.common.batch;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Runs a chore soon, off the caller's thread. A failure is dropped, so the chore needs a schedule as well. */
public final class Nudge {
    private final GroupCommit<Boolean, Boolean> runs;

    /** A lone nudge runs it at once. All that come while it runs, or for {@code rest} afterwards, share the next run. */
    public Nudge(Runnable chore, Duration rest) {
        runs = new GroupCommit<>(new GroupCommit.Limits(1, 1, Duration.ofMinutes(1)), nudge -> {
            chore.run();
            LockSupport.parkNanos(rest.toNanos());
            return nudge;
        });
    }

    public void give() {
        var _ = runs.submit(true);
    }
}
