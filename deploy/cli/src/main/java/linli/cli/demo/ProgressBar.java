package linli.cli.demo;

import java.io.PrintStream;
import java.util.Locale;

/** Redraws one line on a terminal. Anywhere else, such as in a log, it prints a line for each quarter. */
final class ProgressBar {
    private static final int WIDTH = 40;

    private final PrintStream out;
    private final boolean terminal;
    private final long total;
    private long done;

    ProgressBar(PrintStream out, boolean terminal, long total) {
        this.out = out;
        this.terminal = terminal;
        this.total = total;
    }

    synchronized void advance() {
        done++;
        int steps = terminal ? 100 : 4;
        if (done * steps / total == (done - 1) * steps / total) {
            return;
        }
        int filled = (int) (done * WIDTH / total);
        String bar = "#".repeat(filled) + ".".repeat(WIDTH - filled);
        out.printf(Locale.ROOT, "[%s] %,d/%,d%s", bar, done, total, terminal && done < total ? "\r" : "\n");
        out.flush();
    }
}
