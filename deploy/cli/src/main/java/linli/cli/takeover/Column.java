package linli.cli.takeover;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A column of hmdp's, and how its value is made to fit Linli's.
 *
 * @param reading SQL for the value, in which {@code $} stands for the column
 * @param remark SQL that says how the value was changed, or gives NULL; null if it never is
 */
record Column(
        String name,
        Kind kind,
        boolean isRequired,
        boolean isKey,
        String reading,
        @Nullable String remark) {
    private static final int MOST = 1_000_000_000;
    private static final String IS_A_DATE = "MONTH($) > 0 AND DAY($) > 0";
    private static final String IN_UTC = "CONVERT_TZ($, @@time_zone, '+00:00')";

    /** What a column may be stored as. A price in decimal yuan, say, is refused rather than taken for fen. */
    enum Kind {
        WHOLE("a whole number", "SIGNED", "tinyint", "smallint", "mediumint", "int", "bigint", "bit"),
        REAL("a number", "DOUBLE", "double", "float", "decimal"),
        TEXT("text", "CHAR(1)", "char", "varchar", "tinytext", "text", "mediumtext", "longtext"),
        TIME("a time", "DATETIME", "timestamp", "datetime", "date");

        private final String description;
        private final String cast;

        @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
        private final Set<String> types;

        Kind(String description, String cast, String... types) {
            this.description = description;
            this.cast = cast;
            this.types = Set.of(types);
        }

        boolean includes(@Nullable String type) {
            return type != null && types.contains(type);
        }

        String description() {
            return description;
        }
    }

    /** With the table's other keys, it names a row in the report. */
    static Column key(String name) {
        return new Column(name, Kind.WHOLE, true, true, "COALESCE($ + 0, 0)", null);
    }

    static Column reference(String name) {
        return new Column(name, Kind.WHOLE, true, false, "COALESCE($ + 0, 0)", null);
    }

    static Column whole(String name) {
        return new Column(name, Kind.WHOLE, false, false, "$ + 0", null);
    }

    static Column count(String name) {
        return count(name, MOST);
    }

    static Column count(String name, int most) {
        String bounded = "CASE WHEN $ < 0 THEN 0 WHEN $ > %1$s THEN %1$s ELSE $ + 0 END".formatted(most);
        return new Column(
                name,
                Kind.WHOLE,
                false,
                false,
                bounded,
                "IF($ < 0 OR $ > %s, CONCAT('its %s was ', $ + 0, ' and became ', %s), NULL)"
                        .formatted(most, name, bounded));
    }

    static Column real(String name) {
        return new Column(name, Kind.REAL, false, false, "$ + 0", null);
    }

    static Column text(String name, int longest) {
        return new Column(
                name,
                Kind.TEXT,
                false,
                false,
                "LEFT(CONVERT($ USING utf8mb4) COLLATE utf8mb4_0900_bin, %s)".formatted(longest),
                "IF(CHAR_LENGTH($) > %1$s, 'its %2$s was cut to %1$s characters', NULL)".formatted(longest, name));
    }

    /** A zero date is read as none. */
    static Column time(String name) {
        return new Column(name, Kind.TIME, false, false, "IF(%s, %s, NULL)".formatted(IS_A_DATE, IN_UTC), null);
    }

    static Column date(String name) {
        return new Column(name, Kind.TIME, false, false, "IF(%s, DATE($), NULL)".formatted(IS_A_DATE), null);
    }

    static Column createTime() {
        return new Column(
                "create_time",
                Kind.TIME,
                false,
                false,
                "IF(%s, %s, TIMESTAMP '1970-01-01 00:00:00')".formatted(IS_A_DATE, IN_UTC),
                "IF(%s, NULL, 'it has no create_time, so it dates from 1970')".formatted(IS_A_DATE));
    }

    /** A table without this column is not hmdp's. Any other column may be missing, and is then empty. */
    Column required() {
        return new Column(name, kind, true, isKey, reading, remark);
    }

    Column asKey() {
        return new Column(name, kind, true, true, reading, remark);
    }

    String valueSql(boolean isPresent) {
        return reading.replace("$", isPresent ? Sql.quote(name) : "CAST(NULL AS " + kind.cast + ")");
    }

    String remarkSql() {
        return remark == null ? "NULL" : remark.replace("$", Sql.quote(name));
    }
}
