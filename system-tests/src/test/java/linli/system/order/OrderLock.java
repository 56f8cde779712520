package linli.system.order;

import static linli.system.harness.Eventually.await;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;

/** Holds an order's row until closed, so that rivals have all seen the order unchanged before any of them acts. */
final class OrderLock implements AutoCloseable {
    private final Connection mysql;
    private final Order order;
    private FutureTask<OrderLock> handOver;

    private OrderLock(Cluster cluster, Order order) throws SQLException {
        var server = cluster.mysqlEndpoint();
        this.order = order;
        mysql = DriverManager.getConnection(
                "jdbc:mysql://" + server.address() + "/linli_order?allowPublicKeyRetrieval=true",
                server.user(),
                server.password());
    }

    static OrderLock on(Order order, Cluster cluster) throws SQLException {
        return new OrderLock(cluster, order).take();
    }

    /** A second lock, first in line, so that no rival gets the row when {@link #passDeadline} commits. */
    OrderLock heir(Cluster cluster) throws SQLException {
        var heir = new OrderLock(cluster, order);
        handOver = new FutureTask<>(heir::take);
        Thread.startVirtualThread(handOver);
        awaitRivals(1);
        return heir;
    }

    /** Makes the order due, and so expiry a rival. Returns once the heir holds the row. */
    void passDeadline() throws SQLException, InterruptedException, ExecutionException {
        // NOW(3) rounds down, perhaps to before the moment at which a waiting payment began.
        execute("UPDATE voucher_order SET pay_before = NOW(3) + INTERVAL 1000 MICROSECOND WHERE id = " + order.id());
        mysql.commit();
        handOver.get();
    }

    /** Starts the call, and returns once that many rivals wait for the row. */
    CompletableFuture<Reply> queue(int place, Supplier<Reply> call) {
        var answer = CompletableFuture.supplyAsync(call, Thread::startVirtualThread);
        awaitRivals(place);
        return answer;
    }

    void awaitRivals(int count) {
        await(count + " waiting for " + order)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> rivals() >= count);
    }

    @Override
    public void close() throws SQLException {
        mysql.close();
    }

    private OrderLock take() throws SQLException {
        mysql.setAutoCommit(false);
        execute("SELECT id FROM voucher_order WHERE id = " + order.id() + " FOR UPDATE");
        return this;
    }

    private int rivals() throws SQLException {
        try (var statement = mysql.createStatement();
                var count = statement.executeQuery("SELECT COUNT(*) FROM information_schema.processlist"
                        + " WHERE id != CONNECTION_ID() AND info LIKE '%" + order.id() + "%FOR UPDATE%'")) {
            count.next();
            return count.getInt(1);
        }
    }

    private void execute(String sql) throws SQLException {
        try (var statement = mysql.createStatement()) {
            statement.execute(sql);
        }
    }
}
