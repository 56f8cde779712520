package linli.cli.takeover;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One connection. Rows stream through it, so no result is ever held whole. */
final class Sql implements AutoCloseable {
    private static final int ROWS_A_BATCH = 1000;

    interface RowHandler {
        void handle(ResultSet row) throws SQLException;
    }

    private final Connection connection;

    private Sql(Connection connection) {
        this.connection = connection;
    }

    static Sql connect(String url, String user, String password) throws SQLException {
        var settings = new Properties();
        settings.setProperty("user", user);
        settings.setProperty("password", password);
        settings.setProperty("connectTimeout", "5000");
        settings.setProperty("rewriteBatchedStatements", "true");
        settings.setProperty("tinyInt1isBit", "false");
        return new Sql(DriverManager.getConnection(url, settings));
    }

    static String quote(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    void execute(String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(sql);
        }
    }

    /** The handler must not use this connection. */
    void forEach(String query, RowHandler handler) throws SQLException {
        try (var statement = connection.createStatement()) {
            // Connector/J's word for one row at a time.
            statement.setFetchSize(Integer.MIN_VALUE);
            try (var rows = statement.executeQuery(query)) {
                while (rows.next()) {
                    handler.handle(rows);
                }
            }
        }
    }

    /** The first column of a short result. */
    List<String> texts(String query) throws SQLException {
        var texts = new ArrayList<String>();
        forEach(query, row -> texts.add(row.getString(1)));
        return texts;
    }

    long number(String query) throws SQLException {
        return Long.parseLong(texts(query).getFirst());
    }

    /** {@code insert} is a statement up to its list of columns, and {@code tail} what follows its values. */
    Batch batch(String insert, List<String> columns, String tail) throws SQLException {
        return new Batch(connection.prepareStatement("%s (%s) VALUES (%s) %s"
                .formatted(
                        insert,
                        String.join(", ", columns),
                        String.join(", ", Collections.nCopies(columns.size(), "?")),
                        tail)));
    }

    /** Inserts a query's rows on another server, into the columns of the same names. Values travel as text. */
    void copy(String query, Sql destination, String table, String tail, LongConsumer copied) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.setFetchSize(Integer.MIN_VALUE);
            try (var rows = statement.executeQuery(query)) {
                var columns = new ArrayList<String>();
                for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
                    columns.add(quote(rows.getMetaData().getColumnLabel(i)));
                }
                try (var batch = destination.batch("INSERT INTO " + table, columns, tail)) {
                    var values = new @Nullable String[columns.size()];
                    for (long count = 1; rows.next(); count++) {
                        for (int i = 0; i < values.length; i++) {
                            values[i] = rows.getString(i + 1);
                        }
                        batch.add(values);
                        copied.accept(count);
                    }
                }
            }
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    /** Sends rows many to a statement, and the last of them when it is closed. */
    static final class Batch implements AutoCloseable {
        private final PreparedStatement insert;
        private int waiting;

        private Batch(PreparedStatement insert) {
            this.insert = insert;
        }

        void add(@Nullable String... values) throws SQLException {
            for (int i = 0; i < values.length; i++) {
                insert.setString(i + 1, values[i]);
            }
            insert.addBatch();
            if (++waiting == ROWS_A_BATCH) {
                waiting = 0;
                insert.executeBatch();
            }
        }

        @Override
        public void close() throws SQLException {
            try (insert) {
                insert.executeBatch();
            }
        }
    }
}
