package linli.system.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.function.Predicate;
import linli.cli.cluster.Cluster;
import linli.system.drill.Books.Row;
import linli.system.drill.Exchange.Act;
import linli.system.harness.Restocker;
import linli.system.harness.Servers;
import linli.system.harness.SystemTest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The checker can fail. Each breach is planted in MySQL after a clean sale, in a transaction that is rolled back. */
@SystemTest
class CheckerIT {
    private static final String COPY = """
            INSERT INTO voucher_order (id, voucher_id, user_id, shop_id, title, pay_value, status, created_at)
            SELECT 1, voucher_id, %d, shop_id, title, pay_value, '%s', NOW(3) FROM voucher_order WHERE id = %d""";

    private static Cluster cluster;
    private static Evidence evidence;
    private static Books books;

    @BeforeAll
    static void sell(Cluster running) throws Exception {
        cluster = running;
        evidence = Drill.run(cluster, 1, _ -> {}).evidence();
        try (var mysql = Servers.mysql(cluster)) {
            books = Books.read(mysql, evidence);
        }
        assertThat(Checker.breaches(evidence, books)).isEmpty();
    }

    @Test
    void findsALostOrder() throws SQLException {
        assertFinds(
                "P2 lost order",
                "DELETE FROM voucher_order WHERE id = "
                        + order(row -> !row.isLive()).id());
    }

    @Test
    void findsAnOversale() throws SQLException {
        assertFinds(
                "P1 oversale", COPY.formatted(1, "UNPAID", order(Row::isLive).id()));
    }

    @Test
    void findsAnOversaleThatIsOver() throws SQLException {
        assertFinds(
                "P1 oversale",
                "UPDATE order_history SET at = NOW(3) WHERE order_id = "
                        + order(row -> !row.isLive()).id());
    }

    @Test
    void findsAStockThatWasLoweredBelowItsOrders() {
        var changes = new ArrayList<>(evidence.stockChanges());
        changes.add(new Restocker.Change(-1, Instant.now(), Instant.now()));
        var told = new Evidence(
                evidence.voucherId(), evidence.stock(), changes, evidence.price(), evidence.byBuyer(), false);

        assertThat(Checker.breaches(told, books)).anyMatch(breach -> breach.startsWith("P1 oversale"));
    }

    @Test
    void findsAChangeOfStockThatWasMadeTwice() throws SQLException {
        assertFinds(
                "P2 wrong stock",
                "UPDATE linli_voucher.voucher SET quota = quota - 1 WHERE id = " + evidence.voucherId());
    }

    @Test
    void findsAGrantedClaimThatWasRejected() throws SQLException {
        assertFinds(
                "P2 granted and rejected",
                COPY.formatted(1, "FAILED", order(Row::isLive).id()));
    }

    @Test
    void findsAnOrderThatNoAnswerSpokeOf() throws SQLException {
        Row any = order(Row::isLive);
        assertFinds("P2 false refusal", COPY.formatted(any.buyer(), "CANCELLED", any.id()));
    }

    @Test
    void findsARefusalOfAClaimThatWon() {
        Exchange won = evidence.exchanges().stream()
                .filter(exchange -> exchange.isClaim() && exchange.succeeded())
                .findFirst()
                .orElseThrow();
        var told = new HashMap<>(evidence.byBuyer());
        var record = new ArrayList<>(evidence.byBuyer().get(won.buyer()));
        record.addFirst(new Exchange(won.buyer(), Act.CLAIM, won.orderId(), 409, "ALREADY_ORDERED", Duration.ZERO));
        record.addFirst(new Exchange(won.buyer(), Act.CLAIM, 0, 503, "UNAVAILABLE", Duration.ZERO));
        told.put(won.buyer(), record);

        assertThat(Checker.breaches(
                        new Evidence(
                                evidence.voucherId(),
                                evidence.stock(),
                                evidence.stockChanges(),
                                evidence.price(),
                                told,
                                false),
                        books))
                .anyMatch(breach -> breach.startsWith("P2 false refusal"));
    }

    @Test
    void findsLeakedStock() throws SQLException {
        assertFinds(
                "P3 leaked stock",
                "UPDATE voucher_order SET status = 'CANCELLED' WHERE id = "
                        + order(Row::isLive).id());
    }

    @Test
    void findsADoubleCharge() throws SQLException {
        long buyer = order(row -> row.status().equals("REFUNDED")).buyer();
        assertFinds(
                "P4 wrong charge",
                "INSERT INTO wallet_entry (user_id, kind, amount) VALUES (%d, 'PAYMENT', %d)"
                        .formatted(buyer, -evidence.price()),
                "UPDATE wallet SET balance = balance - %d WHERE user_id = %d".formatted(evidence.price(), buyer));
    }

    @Test
    void findsALostPayment() throws SQLException {
        long id = order(row -> row.status().equals("REFUNDED")).id();
        assertFinds("P4 lost step", "DELETE FROM order_history WHERE step = 'PAY_BY_WALLET' AND order_id = " + id);
    }

    private static Row order(Predicate<Row> wanted) {
        return books.orders().values().stream().filter(wanted).findFirst().orElseThrow();
    }

    private static void assertFinds(String kind, String... plant) throws SQLException {
        try (Connection mysql = Servers.mysql(cluster);
                var statement = mysql.createStatement()) {
            mysql.setAutoCommit(false);
            for (String sql : plant) {
                assertThat(statement.executeUpdate(sql)).isPositive();
            }
            assertThat(Checker.breaches(evidence, Books.read(mysql, evidence)))
                    .anyMatch(breach -> breach.startsWith(kind));
            mysql.rollback();
        }
    }
}
