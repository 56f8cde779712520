package linli.bench;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;

/** Sets up Linli's orders and wallets in bulk, in states that its audit accepts. */
record OrderBook(Database database, ApiClient admin) {
    /** Issued ids start far above this, since they carry the time. */
    private static final long MADE_UP_IDS = 1L << 40;

    private static final Duration TIME_TO_SELL = Duration.ofMinutes(5);

    static Optional<String> missingFrom(Backend backend) {
        return backend.orderBook().isPresent() ? Optional.empty() : Optional.of("its orders are never paid or closed");
    }

    /** Returns a sale that the first {@code buyers} of the crowd have bought out, and not yet paid for. */
    static long sellOut(int buyers, Backend backend, Wrk wrk) throws IOException, InterruptedException {
        return sellOut(backend.shopId(), buyers, backend, wrk);
    }

    /** The same, in that shop. */
    static long sellOut(long shop, int buyers, Backend backend, Wrk wrk) throws IOException, InterruptedException {
        var sales = new Backend.Sales(List.of(backend.openSale(shop, buyers)), buyers, false);
        Run run = wrk.run(backend.claiming(sales, backend.dialect().won()), TIME_TO_SELL);
        long written =
                backend.orderRows().orElseThrow().await(sales.ids(), buyers).rows();
        if (written != buyers) {
            throw new BenchException("Only " + written + " of " + buyers + " orders were placed: " + run.example());
        }
        return sales.ids().getFirst();
    }

    /** By buyer, which is the crowd's order too. */
    List<Long> ordersOf(long sale) {
        return database.numbers(
                "SELECT id FROM linli_order.voucher_order WHERE voucher_id = " + sale + " ORDER BY user_id");
    }

    long count() {
        return database.numbers("SELECT COUNT(*) FROM linli_order.voucher_order")
                .getFirst();
    }

    long count(long sale, String status) {
        return database.numbers("SELECT COUNT(*) FROM linli_order.voucher_order WHERE voucher_id = %s AND status = '%s'"
                        .formatted(sale, status))
                .getFirst();
    }

    /** Credits each buyer with the price of their order. */
    void fund(long sale) {
        String orders = " FROM linli_order.voucher_order WHERE voucher_id = " + sale;
        database.execute("BEGIN");
        database.execute("INSERT INTO linli_order.wallet (user_id, balance) SELECT user_id, pay_value" + orders
                + " ON DUPLICATE KEY UPDATE balance = balance + pay_value");
        database.execute(
                "INSERT INTO linli_order.wallet_entry (user_id, kind, amount) SELECT user_id, 'CREDIT', pay_value"
                        + orders);
        database.execute("COMMIT");
    }

    /** Brings all the sale's deadlines forward. They fall due together, as this returns. */
    void lapse(long sale) {
        database.execute("UPDATE linli_order.voucher_order SET pay_before = NOW(3) WHERE voucher_id = " + sale);
    }

    /** What Redis would grant now. */
    long remaining(long shopId, long sale) {
        return admin.get("/voucher/list/" + shopId)
                .data()
                .valueStream()
                .filter(offer -> offer.path("id").asLong() == sale)
                .mapToLong(offer -> offer.path("stock").asLong())
                .sum();
    }

    /** Gives the first {@code buyers} of the crowd cancelled orders, in rounds, so that nobody's rows lie together. */
    void addPastOrders(int buyers, int each, Backend backend) {
        long first = admin.as(backend.crowd().getFirst())
                .get("/user/me")
                .data()
                .path("id")
                .asLong();
        var offer = Map.of("shopId", backend.shopId(), "title", "压测代金券", "payValue", 8_000, "actualValue", 10_000);
        long voucher = admin.post("/voucher", offer).data().asLong();
        for (int round = 0; round < each; round++) {
            database.execute("""
                    INSERT INTO linli_order.voucher_order
                      (id, voucher_id, user_id, shop_id, flash, title, pay_value, status, created_at, pay_before)
                    SELECT %s + ROW_NUMBER() OVER (), %s, id, %s, FALSE, '压测代金券', 8000, 'CANCELLED', NOW(3), NOW(3)
                    FROM (SELECT id FROM linli_user.user WHERE id >= %s ORDER BY id LIMIT %s) buyers""".formatted(lastMadeUpId(), voucher, backend.shopId(), first, buyers));
        }
        database.announceLoad("linli_order");
    }

    /**
     * Places an unpaid order for each of {@code count} users from that id on, by copying these orders in turn. Returns the
     * condition that selects the copies, whose ids rise in that order. Their load has yet to be announced.
     */
    String copyInTurn(List<String> orderIds, int count, long firstUser) {
        long lastId = lastMadeUpId();
        database.execute("""
                INSERT INTO linli_order.voucher_order
                  (id, voucher_id, user_id, shop_id, flash, title, pay_value, terms_version, status, created_at, pay_before)
                SELECT %s + 1 + buyer.n, o.voucher_id, buyer.id, o.shop_id, FALSE, o.title, o.pay_value, o.terms_version,
                       'UNPAID', NOW(3), NOW(3) + INTERVAL 1 DAY
                FROM (SELECT id, ROW_NUMBER() OVER (ORDER BY id) - 1 AS n
                      FROM (SELECT id FROM linli_user.user WHERE id >= %s ORDER BY id LIMIT %s) users) buyer
                JOIN linli_order.voucher_order o ON o.id = CAST(ELT(1 + buyer.n %% %s, %s) AS SIGNED)""".formatted(lastId, firstUser, count, orderIds.size(), String.join(",", orderIds)));
        return "id BETWEEN %s AND %s".formatted(lastId + 1, lastId + count);
    }

    /** Credits the buyers of the unpaid orders that meet the condition, and pays for those orders from their wallets. */
    void payInBulk(String condition) {
        var today = LocalDate.now(
                ZoneId.of(admin.get("/platform").data().path("zone").asString()));
        String orders = " FROM voucher_order WHERE status = 'UNPAID' AND " + condition;
        String byShop = " FROM (SELECT shop_id AS shop, COUNT(*) AS paid, SUM(pay_value) AS fen" + orders
                + " GROUP BY shop_id) sums";
        String fourDigits = "HEX(RANDOM_BYTES(2))";
        Stream.of(
                        "USE linli_order",
                        "BEGIN",
                        "INSERT IGNORE INTO wallet (user_id) SELECT user_id" + orders,
                        "INSERT INTO wallet_entry (user_id, kind, amount) SELECT user_id, 'CREDIT', pay_value" + orders,
                        "INSERT INTO wallet_entry (user_id, kind, amount, order_id) SELECT user_id, 'PAYMENT', -pay_value, id"
                                + orders,
                        "INSERT INTO order_history (order_id, step, actor_id, at) SELECT id, 'PAY_BY_WALLET', user_id, NOW(3)"
                                + orders,
                        "INSERT INTO redeem_code (order_id, code) SELECT id, CONCAT_WS('-', %1$s, %1$s, %1$s)"
                                        .formatted(fourDigits)
                                + orders,
                        "INSERT INTO shop_sales (shop_id, paid_orders, version) SELECT shop, paid, 1" + byShop
                                + " ON DUPLICATE KEY UPDATE paid_orders = paid_orders + paid, version = version + 1",
                        "INSERT INTO shop_day (shop_id, day, kind, orders, amount) SELECT shop, '" + today
                                + "', 'PAID', paid, fen" + byShop
                                + " ON DUPLICATE KEY UPDATE orders = orders + paid, amount = amount + fen",
                        "UPDATE voucher_order SET status = 'PAID', pay_type = 1 WHERE status = 'UNPAID' AND "
                                + condition,
                        "COMMIT")
                .forEach(database::execute);
        database.announceLoad("linli_order");
    }

    long sumOfWallets() {
        return database.numbers("SELECT COALESCE(SUM(balance), 0) FROM linli_order.wallet")
                .getFirst();
    }

    private long lastMadeUpId() {
        return database.numbers("SELECT COALESCE(MAX(id), 0) FROM linli_order.voucher_order WHERE id < " + MADE_UP_IDS)
                .getFirst();
    }
}
