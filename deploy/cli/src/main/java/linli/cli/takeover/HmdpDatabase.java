package linli.cli.takeover;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * hmdp's database as a dump has built it, under whatever name and with whatever a fork has added or taken away.
 *
 * @param tables the type of each table's columns
 */
record HmdpDatabase(String name, Map<String, Map<String, String>> tables) {
    static HmdpDatabase findIn(Sql scratch) throws SQLException {
        var databases = new TreeMap<String, HmdpDatabase>();
        scratch.forEach(
                """
                SELECT table_schema, table_name, column_name, data_type
                FROM information_schema.tables JOIN information_schema.columns USING (table_schema, table_name)
                WHERE table_type = 'BASE TABLE' ORDER BY ordinal_position""",
                row -> databases
                        .computeIfAbsent(row.getString(1), name -> new HmdpDatabase(name, new TreeMap<>()))
                        .tables()
                        .computeIfAbsent(row.getString(2), _ -> new LinkedHashMap<>())
                        .put(row.getString(3).toLowerCase(Locale.ROOT), row.getString(4)));
        databases.values().removeIf(database -> !database.tables().keySet().containsAll(HmdpTable.REQUIRED));
        if (databases.isEmpty()) {
            throw new ImportException("This is not hmdp's database, so nothing was written. It must create the tables "
                    + String.join(", ", new TreeSet<>(HmdpTable.REQUIRED)) + ".");
        }
        if (databases.size() > 1) {
            throw new ImportException("This dump holds several hmdp databases, so nothing was written. Dump one of "
                    + String.join(", ", databases.keySet()) + ".");
        }
        return databases.firstEntry().getValue();
    }

    /** A query that gives the table as {@link HmdpTable} describes it, with a column that says what that changed. */
    String queryOf(HmdpTable table) {
        var types = tables.getOrDefault(table.name(), Map.of());
        var values = new ArrayList<String>();
        var remarks = new ArrayList<>(List.of("NULL"));
        for (var column : table.columns()) {
            boolean isUsable = column.kind().includes(types.get(column.name()));
            if (isUsable) {
                remarks.add(column.remarkSql());
            } else if (column.isRequired() && !types.isEmpty()) {
                throw new ImportException(
                        "This is not hmdp's database, so nothing was written. %s.%s must be %s, and is %s."
                                .formatted(
                                        table.name(),
                                        column.name(),
                                        column.kind().description(),
                                        types.getOrDefault(column.name(), "missing")));
            }
            values.add(column.valueSql(isUsable) + " AS " + Sql.quote(column.name()));
        }
        return "SELECT %s, CONCAT_WS('; ', %s) AS changed FROM %s"
                .formatted(
                        String.join(", ", values),
                        String.join(", ", remarks),
                        types.isEmpty() ? "DUAL WHERE FALSE" : Sql.quote(name) + "." + table.name());
    }

    /** Says what a fork has that is not read, and what it lacks. */
    void describeDifferences(Consumer<String> notes) {
        var otherTables = new TreeSet<>(tables.keySet());
        for (var table : HmdpTable.ALL) {
            if (!otherTables.remove(table.name())) {
                notes.accept("There is no table " + table.name() + ".");
                continue;
            }
            var unread = new LinkedHashMap<>(tables.getOrDefault(table.name(), Map.of()));
            unread.keySet().removeAll(table.unused());
            for (var column : table.columns()) {
                if (column.kind().includes(unread.get(column.name()))) {
                    unread.remove(column.name());
                }
            }
            unread.forEach((column, type) -> notes.accept(
                    "The column %s.%s (%s) is not hmdp's, and is left out.".formatted(table.name(), column, type)));
        }
        otherTables.forEach(table -> notes.accept("The table " + table + " is not hmdp's, and is left out."));
    }
}
