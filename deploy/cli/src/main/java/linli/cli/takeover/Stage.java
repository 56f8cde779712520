package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The database in the scratch server where hmdp's rows become Linli's. The scripts beside this class say how. */
record Stage(Sql sql, String database) {
    private static final List<String> SCRIPTS = List.of("users", "follows", "shops", "vouchers", "posts");

    /** Rows that have been checked, under the name that the report gives them. */
    record Source(String title, String table, List<String> keys, List<String> columns) {
        String checked() {
            return "checked_" + table;
        }
    }

    static final List<Source> SOURCES = Stream.concat(
                    HmdpTable.ALL.stream().map(it -> new Source(it.name(), it.name(), it.keys(), it.columnNames())),
                    Stream.of(
                            ofRedis("Redis likes", "redis_liked", "blog_id", "user_id"),
                            ofRedis("Redis check-ins", "redis_sign", "user_id", "date"),
                            new Source("Redis keys", "redis_other", List.of("name"), List.of())))
            .toList();

    /** Finds hmdp's database in the scratch server, or refuses. */
    static Stage of(Sql sql, ZoneOffset zone, Consumer<String> notes) throws SQLException {
        var hmdp = HmdpDatabase.findIn(sql);
        // A name that the dump cannot have used.
        String database = Sql.quote("stage-" + UUID.randomUUID());
        sql.execute("CREATE DATABASE " + database + " COLLATE utf8mb4_0900_bin");
        var stage = new Stage(sql, database).through(sql);
        sql.execute(script("prepare"));
        boolean hasRows = false;
        for (var table : HmdpTable.ALL) {
            // A view cannot hold a variable.
            String query = hmdp.queryOf(table).replace("@@time_zone", "'" + ScratchServer.spell(zone) + "'");
            sql.execute("CREATE VIEW " + table.name() + " AS " + query);
            hasRows |= sql.number("SELECT EXISTS (SELECT 1 FROM " + table.name() + ")") == 1;
        }
        if (!hasRows) {
            throw new ImportException("This dump has hmdp's tables but no rows, so nothing was written.");
        }
        hmdp.describeDifferences(notes);
        return stage;
    }

    /** The same stage on that connection. MyISAM writes several times as fast, and nothing here is rolled back. */
    Stage through(Sql connection) throws SQLException {
        connection.execute("""
                USE %s;
                SET NAMES utf8mb4 COLLATE utf8mb4_0900_bin, sql_mode = '', default_storage_engine = MyISAM
                """.formatted(database));
        return new Stage(connection, database);
    }

    void check() throws SQLException {
        for (String script : SCRIPTS) {
            Progress.say("Checking " + script);
            try {
                sql.execute(script(script));
            } catch (SQLIntegrityConstraintViolationException e) {
                throw new ImportException(
                        "Two rows share an id, so nothing was written. MySQL says: " + e.getMessage(), e);
            }
        }
    }

    /** The same for the same data, whichever tool dumped it and in whatever order. */
    String fingerprint() throws SQLException {
        var sums = new ArrayList<String>();
        for (var source : SOURCES) {
            if (!source.columns().isEmpty()) {
                sums.addAll(sql.texts("SELECT CONCAT_WS(' ', COUNT(*), SUM(CRC32(CONCAT_WS('|', %s)))) FROM %s"
                        .formatted(String.join(", ", source.columns()), source.table())));
            }
        }
        return UUID.nameUUIDFromBytes(sums.toString().getBytes(UTF_8)).toString();
    }

    private static Source ofRedis(String title, String table, String... keys) {
        return new Source(title, table, List.of(keys), List.of(keys));
    }

    private static String script(String name) {
        try (var text = requireNonNull(Stage.class.getResourceAsStream(name + ".sql"))) {
            return new String(text.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
