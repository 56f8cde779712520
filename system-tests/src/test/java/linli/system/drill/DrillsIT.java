package linli.system.drill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import linli.cli.cluster.Cluster;
import linli.system.harness.SystemTest;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each kind of fault with each seed. {@code -Dlinli.drill.faults} is a regular expression that picks kinds, and
 * {@code -Dlinli.drill.seeds} a range such as {@code 5-8}. Every run adds a line to {@code target/drills.tsv}.
 */
@SystemTest
@Order(Integer.MAX_VALUE)
class DrillsIT {
    private static final Path RESULTS = Path.of("target/drills.tsv");
    private static final String HEADING =
            "fault\tseed\tverdict\trequests\torders\tfailed\tunknown\tpending\tslowest ms\tresumed ms\n";

    private static Cluster cluster;
    private static Rig rig;

    @BeforeAll
    static void setUp(Cluster running) {
        cluster = running;
        rig = new Rig(running);
    }

    @AfterAll
    static void takeDown() throws IOException {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"redis from an old file", "mysql read-only", "messages duplicated"})
    void quick(String fault) throws Exception {
        run(fault, 0);
    }

    @ParameterizedTest(name = "{0}, seed {1}")
    @MethodSource
    @Tag("slow")
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void seeded(String fault, long seed) throws Exception {
        run(fault, seed);
    }

    static Stream<Arguments> seeded() {
        var wanted =
                Pattern.compile(System.getProperty("linli.drill.faults", "")).asPredicate();
        var range = Stream.of(System.getProperty("linli.drill.seeds", "1-3").split("-", 2))
                .map(Long::valueOf)
                .toList();
        return Faults.all().keySet().stream()
                .filter(wanted)
                .flatMap(fault -> LongStream.rangeClosed(range.getFirst(), range.getLast())
                        .mapToObj(seed -> Arguments.of(fault, seed)));
    }

    private static void run(String name, long seed) throws Exception {
        Fault fault = Faults.all().get(name).setUp(rig);
        String outcome = "FAILED";
        try {
            outcome = describe(Drill.run(cluster, seed, fault));
        } finally {
            String line = (Files.exists(RESULTS) ? "" : HEADING) + name + "\t" + seed + "\t" + outcome + "\n";
            Files.writeString(RESULTS, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
    }

    private static String describe(Drill.Result result) {
        var exchanges = result.exchanges();
        return Stream.of(
                        "ok",
                        exchanges.size(),
                        result.orders(),
                        result.failures().size(),
                        exchanges.stream().filter(Exchange::isUnknown).count(),
                        exchanges.stream().filter(Exchange::isPending).count(),
                        exchanges.stream()
                                .mapToLong(exchange -> exchange.took().toMillis())
                                .max()
                                .orElseThrow(),
                        result.resumed().toMillis())
                .map(String::valueOf)
                .collect(Collectors.joining("\t"));
    }
}
