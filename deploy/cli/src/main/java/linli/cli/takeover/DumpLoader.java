package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Has MySQL's own client run a dump in the scratch server, and refuses the dump if any of its data may have been lost. */
final class DumpLoader {
    private static final String USUAL_DATABASE = "hmdp";
    private static final int MOST_NOTES = 20;
    private static final Pattern ERROR = Pattern.compile("ERROR (\\d{4}) \\(\\w+\\)( at line \\d+)?: (.*)");
    private static final Pattern UNKNOWN_DATABASE = Pattern.compile("Unknown database '([^']+)'");

    /** Creating a database that exists, dropping what does not, and an empty statement. */
    private static final Set<String> HARMLESS = Set.of("1007", "1008", "1051", "1065");

    /** Settings that are unknown or denied, which a dump makes for replication or for its triggers' sake. */
    private static final Set<String> NEEDLESS = Set.of("1193", "1227", "1231");

    /** A dump that turns strict mode off, as mysqldump's does, makes mere warnings of values that were not stored whole. */
    private static final Pattern DAMAGE = Pattern.compile("Warning \\(Code (?:1264|1265|1366|1406)\\): (.*)");

    private record Outcome(List<String> notes, @Nullable String fault) {}

    private final ScratchServer server;

    DumpLoader(ScratchServer server) {
        this.server = server;
    }

    /** Returns a note on each statement that was passed over. */
    List<String> load(Dump dump) throws IOException, SQLException {
        var outcome = run(dump, USUAL_DATABASE);
        var unknown = UNKNOWN_DATABASE.matcher(String.valueOf(outcome.fault()));
        if (unknown.find()) {
            // It uses a database without creating it, and has now told us the name.
            outcome = run(dump, unknown.group(1));
        }
        if (outcome.fault() != null) {
            throw new ImportException(
                    "This is not a whole MySQL dump in UTF-8, so nothing was written. " + outcome.fault());
        }
        return outcome.notes();
    }

    private Outcome run(Dump dump, String database) throws IOException, SQLException {
        try (var sql = server.connect()) {
            sql.execute("DROP DATABASE IF EXISTS " + USUAL_DATABASE);
            sql.execute("CREATE DATABASE " + Sql.quote(database));
        }
        Process client = server.client(List.of(
                        "--database=" + database,
                        // This turns off the client's own commands, such as system, source, tee and connect.
                        "--binary-mode",
                        "--local-infile=0",
                        "--batch",
                        "--force",
                        "--skip-reconnect",
                        "--skip-comments",
                        "--show-warnings",
                        "--default-character-set=utf8mb4",
                        "--max-allowed-packet=1G",
                        "--init-command=SET autocommit = 0, foreign_key_checks = 0"))
                .redirectErrorStream(true)
                .start();
        String end = UUID.randomUUID().toString();
        var outcome = CompletableFuture.supplyAsync(() -> listen(client, end), Thread::startVirtualThread);
        try (var input = new BufferedOutputStream(client.getOutputStream(), 1 << 16)) {
            dump.writeTo(input);
            input.write(("\n;\nCOMMIT;\nSELECT '" + end + "';\n").getBytes(UTF_8));
        } catch (IOException e) {
            // A client that has met a fault stops listening, and that fault says more.
            if (outcome.join().fault() == null || !hasStopped(client)) {
                throw new ImportException("The dump cannot be read to its end, so nothing was written: " + e, e);
            }
        }
        return outcome.join();
    }

    private static Outcome listen(Process client, String end) {
        var notes = new ArrayList<String>();
        String fault = "It ends in the middle of a statement or a comment.";
        for (var lines = client.inputReader(UTF_8).lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            var error = ERROR.matcher(line);
            var damage = DAMAGE.matcher(line);
            if (line.equals(end)) {
                fault = null;
            } else if (damage.matches()) {
                return stop(client, "MySQL says: " + damage.group(1));
            } else if (error.matches() && !HARMLESS.contains(error.group(1))) {
                String place = error.group(2) == null ? "" : error.group(2);
                if (!NEEDLESS.contains(error.group(1))) {
                    return stop(client, "MySQL says" + place + ": " + error.group(3));
                }
                if (notes.size() < MOST_NOTES) {
                    notes.add("The statement" + place + " was passed over: " + error.group(3));
                }
            }
        }
        return new Outcome(notes, fault);
    }

    private static Outcome stop(Process client, String fault) {
        client.toHandle().destroyForcibly();
        return new Outcome(List.of(), fault);
    }

    private static boolean hasStopped(Process client) {
        return client.onExit().join().exitValue() > 1;
    }
}
