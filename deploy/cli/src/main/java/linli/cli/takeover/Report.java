package linli.cli.takeover;

import java.io.PrintStream;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What became of the data: a line for every row that was skipped or changed, and then the totals. */
record Report(PrintStream out) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
    private static final String TOTALS =
            "SELECT COUNT(*), SUM(skipped IS NULL AND changed != ''), COUNT(skipped) FROM ";

    /** Text from a dump can neither start a line of its own nor steer the terminal. */
    static String printable(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    void note(String text) {
        out.println("note: " + printable(text));
    }

    void rowsOf(Stage stage) throws SQLException {
        for (var source : Stage.SOURCES) {
            stage.sql().forEach(remarksOf(source), row -> remark(source, row));
        }
        out.printf("%n%-20s %11s %11s %11s %11s%n", "", "read", "taken", "changed", "skipped");
        for (var source : Stage.SOURCES) {
            stage.sql().forEach(TOTALS + source.checked(), row -> totals(source, row));
        }
        out.println();
    }

    void conclude(String outcome) {
        out.println(outcome);
    }

    private static String remarksOf(Stage.Source source) {
        String keys = source.keys().stream()
                .map(key -> "CONCAT('%1$s=', %1$s)".formatted(key))
                .collect(Collectors.joining(", "));
        return """
                SELECT IF(skipped IS NULL, 'changed', 'skipped'), CONCAT_WS(' ', %s), COALESCE(skipped, changed)
                FROM %s WHERE skipped IS NOT NULL OR changed != ''""".formatted(keys, source.checked());
    }

    private void remark(Stage.Source source, ResultSet row) throws SQLException {
        String line = "%s: %s %s: %s".formatted(row.getString(1), source.title(), row.getString(2), row.getString(3));
        out.println(printable(line));
    }

    private void totals(Stage.Source source, ResultSet row) throws SQLException {
        long read = row.getLong(1);
        long changed = row.getLong(2);
        long skipped = row.getLong(3);
        if (read > 0) {
            out.printf(
                    Locale.ROOT,
                    "%-20s %,11d %,11d %,11d %,11d%n",
                    source.title(),
                    read,
                    read - skipped,
                    changed,
                    skipped);
        }
    }
}
