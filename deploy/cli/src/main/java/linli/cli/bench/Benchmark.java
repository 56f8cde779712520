package linli.cli.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/**
 * Takes one backend through the scenarios. The method is the same for every backend:
 *
 * <ul>
 *   <li>wrk sends the load from one thread over 64 connections, each request with the next of many distinct users'
 *       tokens. Where every buyer wins, each run has fresh sales and no token comes twice to one of them.
 *   <li>Keys and positions are drawn without a seed, so that nothing can be tuned to them.
 *   <li>An answer counts only if its status and body are right. Committed orders are rows in MySQL.
 *   <li>The first scenario on a code path warms it up for the full time, and a later one for the length of a run.
 *       Warm-up runs are shown and not counted. Each figure is the median of the runs that follow.
 *   <li>Backends are measured one after the other, each while the other is idle. The hmdp monolith is left with
 *       minutes of orders to write by the accepted-claims scenario, so it goes second and that scenario goes last.
 *       That backlog does not slow the scenario itself: the monolith's one writer is as busy with it as without.
 * </ul>
 *
 * @param length how long one run lasts
 * @param log takes one line for each run
 */
record Benchmark(List<Scenario> scenarios, Duration warmUp, Duration length, int runs, Path wrk, PrintWriter log) {

    List<Report.Line> measure(Backend backend) throws IOException, InterruptedException {
        var lines = new ArrayList<Report.Line>();
        var warmPaths = new HashSet<String>();
        try (var generator = new Wrk(wrk, backend.crowd())) {
            for (Scenario scenario : scenarios) {
                var obstacle = scenario.obstacle(backend);
                Outcome outcome;
                if (obstacle.isPresent()) {
                    outcome = new Outcome.Skipped(obstacle.get());
                } else {
                    String label = backend.name() + ": " + scenario.title();
                    Scenario.Trial trial = scenario.prepare(backend, generator);
                    warmUp(label, trial, warmPaths.add(scenario.codePath()) ? warmUp : shorter(warmUp, length));
                    outcome = measure(label, trial);
                }
                lines.add(new Report.Line(scenario.title(), backend.name(), outcome));
            }
        }
        return lines;
    }

    private Outcome measure(String label, Scenario.Trial trial) throws IOException, InterruptedException {
        var measured = new ArrayList<Run>();
        for (int i = 1; i <= runs; i++) {
            measured.add(logged(label + ", run " + i, trial.run(length)));
        }
        return new Outcome.Measured(measured);
    }

    private void warmUp(String label, Scenario.Trial trial, Duration total) throws IOException, InterruptedException {
        for (Duration left = total; left.isPositive(); left = left.minus(length)) {
            logged(label + ", warm-up", trial.run(shorter(left, length)));
        }
    }

    private Run logged(String label, Run run) {
        log.printf(
                Locale.ROOT,
                "%-56s %,9.0f/s  (%,d in %.1f s)%s%n",
                label,
                run.perSecond(),
                run.counted(),
                run.elapsed().toMillis() / 1e3,
                run.wrong() == 0 ? "" : "  " + run.wrong() + " wrong, such as: " + run.example());
        log.flush();
        return run;
    }

    private static Duration shorter(Duration a, Duration b) {
        return a.compareTo(b) <= 0 ? a : b;
    }
}
