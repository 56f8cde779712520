package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import linli.cli.cluster.Cluster;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** One real scratch server for all of the tests, which takes a dump as far as an import does before it writes. */
final class Scratch implements AutoCloseable {
    private static final ZoneOffset BEIJING = ZoneOffset.ofHours(8);
    private static final Path HOME = Path.of("target", "scratch home").toAbsolutePath();

    private final ScratchServer server;
    private final Sql sql;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    private Scratch() {
        try {
            server = ScratchServer.start(Cluster.at(Path.of("../.."), HOME, 8081), BEIJING);
            sql = server.connect();
        } catch (IOException | InterruptedException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    static String resource(String name) throws IOException {
        try (var text = Scratch.class.getResourceAsStream(name)) {
            return new String(text.readAllBytes(), UTF_8);
        }
    }

    Stage load(String dump) throws IOException, SQLException {
        return load("dump.sql", dump.getBytes(UTF_8));
    }

    /** In place of whatever was loaded before. */
    Stage load(String fileName, byte[] dump) throws IOException, SQLException {
        for (String database : sql.texts("SHOW DATABASES")) {
            if (!List.of("mysql", "sys", "information_schema", "performance_schema")
                    .contains(database)) {
                sql.execute("DROP DATABASE " + Sql.quote(database));
            }
        }
        printed.reset();
        new DumpLoader(server)
                .load(new DumpFile(Files.write(HOME.resolve(fileName), dump)))
                .forEach(report()::note);
        return Stage.of(sql, BEIJING, report()::note);
    }

    Report report() {
        return new Report(new PrintStream(printed, true, UTF_8));
    }

    List<String> printed() {
        return printed.toString(UTF_8).lines().toList();
    }

    /** Each row's values, joined by bars. */
    List<String> rows(String query) throws SQLException {
        var rows = new ArrayList<String>();
        sql.forEach(query, row -> {
            var values = new ArrayList<String>();
            for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
                values.add(row.getString(i));
            }
            rows.add(String.join("|", values));
        });
        return rows;
    }

    @Override
    public void close() throws IOException, SQLException {
        sql.close();
        server.close();
    }

    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Scratch.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Scratch.class, _ -> new Scratch(), Scratch.class);
        }
    }
}
