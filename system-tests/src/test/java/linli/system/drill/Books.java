package linli.system.drill;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What MySQL holds of one sale and its buyers. */
record Books(Map<Long, Row> orders, Map<Long, Wallet> wallets, int stock) {
    /** The times are MySQL's, in microseconds. {@code ended} is 0 for an order that has not given its unit back. */
    record Row(long id, long buyer, String status, long created, long ended, List<String> steps) {
        boolean failed() {
            return status.equals("FAILED");
        }

        boolean isLive() {
            return !Set.of("FAILED", "CANCELLED", "REFUNDED").contains(status);
        }
    }

    /** In fen. */
    record Wallet(long balance, long charged, long refunded) {}

    static Books read(Connection mysql, Evidence evidence) throws SQLException {
        var orders = new TreeMap<Long, Row>();
        var wallets = new TreeMap<Long, Wallet>();
        String buyers =
                evidence.byBuyer().keySet().stream().map(String::valueOf).collect(Collectors.joining(","));
        try (var statement = mysql.createStatement()) {
            try (var row = statement.executeQuery("""
                    SELECT o.id, user_id, status, UNIX_TIMESTAMP(created_at) * 1000000,
                           UNIX_TIMESTAMP(MAX(IF(step IN ('CANCEL', 'EXPIRE', 'FINISH_REFUND'), at, NULL))) * 1000000,
                           COALESCE(GROUP_CONCAT(step), '')
                    FROM voucher_order o LEFT JOIN order_history h ON h.order_id = o.id
                    WHERE voucher_id = %d GROUP BY o.id""".formatted(evidence.voucherId()))) {
                while (row.next()) {
                    var steps = List.of(row.getString(6).split(",", -1));
                    orders.put(
                            row.getLong(1),
                            new Row(
                                    row.getLong(1),
                                    row.getLong(2),
                                    row.getString(3),
                                    row.getLong(4),
                                    row.getLong(5),
                                    steps));
                }
            }
            try (var row = statement.executeQuery("""
                    SELECT w.user_id, balance, -SUM(IF(kind = 'PAYMENT', amount, 0)), SUM(IF(kind = 'REFUND', amount, 0))
                    FROM wallet w JOIN wallet_entry e ON e.user_id = w.user_id
                    WHERE w.user_id IN (%s) GROUP BY w.user_id""".formatted(buyers))) {
                while (row.next()) {
                    wallets.put(row.getLong(1), new Wallet(row.getLong(2), row.getLong(3), row.getLong(4)));
                }
            }
            try (var row = statement.executeQuery(
                    "SELECT quota FROM linli_voucher.voucher WHERE id = " + evidence.voucherId())) {
                row.next();
                return new Books(orders, wallets, row.getInt(1));
            }
        }
    }
}
