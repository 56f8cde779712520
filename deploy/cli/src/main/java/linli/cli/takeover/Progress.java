package linli.cli.takeover;

import java.time.Duration;

/** Says on standard error how far a long step has come, every few seconds. */
final class Progress {
    private static final Duration PAUSE = Duration.ofSeconds(3);

    private final String step;
    private final long total;
    private long saidNanos = System.nanoTime();

    /** A step with nothing to do says nothing. */
    Progress(String step, long total) {
        this.step = step;
        this.total = total;
        if (total > 0) {
            say(step);
        }
    }

    static void say(String step) {
        System.err.println(Report.printable(step));
    }

    void reach(long done) {
        long now = System.nanoTime();
        if (now - saidNanos > PAUSE.toNanos()) {
            saidNanos = now;
            say(step + ": " + 100 * done / Math.max(total, done) + "%");
        }
    }
}
