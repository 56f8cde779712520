package linli.system.topology;

import linli.system.drill.Drill;

/** Prints what a drill measured. No test asserts a time. */
final class Figures {
    private Figures() {}

    static Drill.Result of(String fault, Drill.Result result) {
        System.out.printf(
                "%s: %d requests, %d orders, %d failed, selling after %d ms%n",
                fault,
                result.exchanges().size(),
                result.orders(),
                result.failures().size(),
                result.resumed().toMillis());
        return result;
    }
}
