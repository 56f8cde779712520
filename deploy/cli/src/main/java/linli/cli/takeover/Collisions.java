package linli.cli.takeover;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Finds what Linli holds already under the ids and phones that an import would bring. */
final class Collisions {
    private static final int EXAMPLES = 3;

    private final List<String> found = new ArrayList<>();
    private final Sql stage;

    Collisions(Stage stage) {
        this.stage = stage.sql();
    }

    /** The comparison is made in the scratch server, where it costs Linli nothing and needs no memory. */
    void lookAt(Sql schema, Part.Key key) throws SQLException {
        stage.execute("DROP TABLE IF EXISTS present; CREATE TABLE present (value VARCHAR(20) NOT NULL PRIMARY KEY)");
        schema.copy(
                "SELECT %2$s AS value FROM %1$s WHERE %2$s IS NOT NULL".formatted(key.table(), key.column()),
                stage,
                "present",
                "",
                _ -> {});
        String both = "FROM %s staged STRAIGHT_JOIN present ON value = CONCAT(staged.%s)"
                .formatted(key.table(), key.column());
        long count = stage.number("SELECT COUNT(*) " + both);
        if (count > 0) {
            add(count, key.plural(), stage.texts("SELECT value " + both + " LIMIT " + EXAMPLES));
        }
    }

    /** A type may be renamed only if it is one of the built-in ones and no shop has it. */
    void lookAtTypes(Sql shops) throws SQLException {
        var kept = new HashMap<String, String>();
        shops.forEach(
                "SELECT id, name FROM shop_type WHERE NOT (" + Target.REPLACEABLE_TYPE + ")",
                row -> kept.put(row.getString(1), row.getString(2)));
        var renamed = new ArrayList<String>();
        stage.forEach("SELECT id, name FROM shop_type", row -> {
            if (!row.getString(2).equals(kept.getOrDefault(row.getString(1), row.getString(2)))) {
                renamed.add(row.getString(1));
            }
        });
        if (!renamed.isEmpty()) {
            add(
                    renamed.size(),
                    "shop type ids",
                    renamed.stream().limit(EXAMPLES).toList());
        }
    }

    void refuseAny() {
        if (!found.isEmpty()) {
            throw new ImportException("Linli already has other data under these, so nothing was written: "
                    + String.join("; ", found)
                    + ". Import into a new installation; for a local one, set another LINLI_HOME and run"
                    + " ./linli up --empty.");
        }
    }

    private void add(long count, String plural, List<String> examples) {
        found.add("%s %s%s"
                .formatted(
                        plural,
                        String.join(", ", examples),
                        count > examples.size() ? " and " + (count - examples.size()) + " more" : ""));
    }
}
