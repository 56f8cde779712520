package linli.system.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import linli.cli.client.ApiException;
import linli.cli.cluster.Cluster;
import linli.system.drill.Exchange.Act;
import linli.system.harness.AtOnce;
import linli.system.harness.Eventually;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.Restocker;
import linli.system.harness.Sale;
import linli.system.harness.Servers;
import linli.system.harness.Sessions;
import linli.system.harness.Town;

/**
 * A sale in which buyers claim, wait in line, pay, cancel and refund through the gateway while a fault strikes, and
 * the merchant raises and lowers its stock. The test fails unless their answers agree with MySQL for P1 to P4, and
 * every feature works again.
 *
 * {@snippet :
 * Drill.Result result = Drill.run(cluster, 1, drill -> {
 *     cluster.kill("redis");
 *     drill.goOnFor(Duration.ofSeconds(1));
 *     cluster.start("redis");
 * });
 * }
 *
 * The seed fixes the stock, each buyer's dice and the fault's moment and length. Thread timing is the machine's.
 */
public final class Drill {
    private static final int BUYERS = 20;
    private static final long PRICE = 8000;
    private static final Duration PACE = Duration.ofMillis(150);

    /** {@code resumed} is the time from the fault's end until a new claim had become a committed order. */
    public static final class Result {
        private final Evidence evidence;
        private final int orders;
        private final Duration resumed;

        private Result(Evidence evidence, int orders, Duration resumed) {
            this.evidence = evidence;
            this.orders = orders;
            this.resumed = resumed;
        }

        public List<Exchange> exchanges() {
            return evidence.exchanges();
        }

        public List<Exchange> failures() {
            return exchanges().stream().filter(Exchange::failed).toList();
        }

        public int orders() {
            return orders;
        }

        public Duration resumed() {
            return resumed;
        }

        Evidence evidence() {
            return evidence;
        }
    }

    private final CountDownLatch over = new CountDownLatch(1);
    private final Cluster cluster;
    private final long seed;
    private final Random random;
    private final Person admin;
    private final Merchant merchant;
    private final Sale sale;
    private final Sale spare;
    private final List<Shopper> shoppers;
    private final Restocker restocker;
    private final Features features;
    private final Map<String, String> callerOfToken = new HashMap<>();
    private boolean redisLostData;

    private Drill(Cluster cluster, long seed) {
        this.cluster = cluster;
        this.seed = seed;
        // The first draws of Random are alike for neighbouring seeds.
        random = new Random(new SplittableRandom(seed).nextLong());
        var town = new Town(cluster);
        admin = town.admin();
        merchant = town.newMerchant();
        var terms = Map.of("payValue", PRICE, "beginTime", daysAgo(4));
        sale = merchant.openSale(random.nextInt(6, BUYERS - 3), terms);
        spare = merchant.openSale(1, terms);
        var seeds = town.newBuyers(BUYERS).stream()
                .map(buyer -> Map.entry(buyer, random.nextLong()))
                .toList();
        shoppers = AtOnce.each(seeds, buyer -> new Shopper(cluster, buyer.getKey(), admin, sale, buyer.getValue()));
        restocker = new Restocker(sale, random.nextLong());
        Person fan = town.newBuyer();
        features = new Features(cluster, merchant, admin, fan);
        callerOfToken.put(fan.token(), fan.id() + ":USER");
        shoppers.forEach(shopper -> callerOfToken.put(shopper.token(), shopper.id() + ":USER"));
        callerOfToken.put(merchant.person().token(), merchant.person().id() + ":MERCHANT");
        callerOfToken.put(admin.token(), admin.id() + ":ADMIN");
    }

    public static Result run(Cluster cluster, long seed, Fault fault) throws Exception {
        return run(cluster, seed, PACE, fault);
    }

    /** {@code pace} is a buyer's mean pause between two requests. */
    public static Result run(Cluster cluster, long seed, Duration pace, Fault fault) throws Exception {
        return new Drill(cluster, seed).endure(fault, pace);
    }

    /**
     * A drill without a fault, for a test in which no request may fail. When a whole new cluster shares two cores, its
     * first payment or refund can outlast the gateway's patience, before any fault has struck.
     */
    public static void rehearse(Cluster cluster) throws Exception {
        run(cluster, 0, Duration.ofSeconds(1), _ -> {});
    }

    public Cluster cluster() {
        return cluster;
    }

    public long seed() {
        return seed;
    }

    /** Seeded, and for the fault's own thread. */
    public Random random() {
        return random;
    }

    /** Lets the buyers go on. */
    public void goOnFor(Duration time) throws InterruptedException {
        Thread.sleep(time);
    }

    /** Says that the fault may take acknowledged writes from Redis, after which P2 lets a pending order fail. */
    public void redisMayLoseData() {
        redisLostData = true;
    }

    /** Writes everybody's session back into Redis, in place of a login by SMS each. */
    public void logInAgain() {
        callerOfToken.forEach((token, caller) -> cluster.redis("set", Sessions.keyOf(token), caller, "ex", "3600"));
    }

    /** All the requests so far. */
    public List<Exchange> exchanges() {
        return evidence().exchanges();
    }

    private Result endure(Fault fault, Duration pace) throws Exception {
        Duration resumed;
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var clients = new ArrayList<CompletableFuture<Void>>();
            shoppers.forEach(shopper -> clients.add(repeat(shopper::step, pace, threads)));
            clients.add(repeat(restocker::step, pace.multipliedBy(2), threads));
            clients.add(repeat(features::step, pace, threads));
            try {
                awaitRefund();
                goOnFor(Duration.ofMillis(random.nextInt(200, 800)));
                fault.strike(this);
                resumed = timeToSell();
                awaitRefund();
            } finally {
                over.countDown();
            }
            clients.forEach(CompletableFuture::join);
        }
        restocker.finish();
        Books books = settle();
        features.awaitHealed(books.orders().values().stream()
                .filter(order -> order.status().equals("PAID"))
                .count());
        retire();
        return new Result(evidence(), books.orders().size(), resumed);
    }

    private CompletableFuture<Void> repeat(Runnable step, Duration pace, Executor threads) {
        var pauses = new Random(random.nextLong());
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        while (!over.await(pauses.nextLong(2 * pace.toMillis()), TimeUnit.MILLISECONDS)) {
                            step.run();
                        }
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                    }
                },
                threads);
    }

    /** A refund is the end of an order's longest life, so every part of the sale is at work. */
    private void awaitRefund() {
        long before = refunds();
        Eventually.await("a refund").until(() -> refunds() > before);
    }

    private long refunds() {
        return exchanges().stream()
                .filter(exchange -> exchange.act() == Act.REFUND && exchange.succeeded())
                .count();
    }

    /** In a sale of its own, which cannot be sold out. */
    private Duration timeToSell() {
        long began = System.nanoTime();
        Eventually.await("selling to resume")
                .ignoreException(ApiException.class)
                .until(
                        () -> admin.claim(spare),
                        claim -> claim.success() || claim.code().equals("ALREADY_ORDERED"));
        return Duration.ofNanos(System.nanoTime() - began);
    }

    /** Everybody claims until the sale has converged, which is P3. The other promises hold at all times. */
    private Books settle() throws SQLException {
        try (var mysql = Servers.mysql(cluster)) {
            Eventually.await("the sale to converge")
                    .pollInterval(Duration.ofMillis(300))
                    .untilAsserted(() -> {
                        AtOnce.each(shoppers, shopper -> shopper.ask(Act.CLAIM));
                        assertThat(Checker.breaches(evidence(), Books.read(mysql, evidence())))
                                .noneMatch(breach -> breach.startsWith("P3"));
                    });
            sale.awaitCleanAudit(restocker.stock());
            Books books = Books.read(mysql, evidence());
            assertThat(Checker.breaches(evidence(), books)).as("breaches").isEmpty();
            return books;
        }
    }

    /** Sales that are long over leave Redis, so the hundredth drill costs no more than the first. */
    private void retire() {
        for (Sale each : List.of(sale, spare)) {
            cluster.sql("""
                    UPDATE linli_voucher.voucher
                    SET version = version + 1, begin_time = UTC_TIMESTAMP() - INTERVAL 4 DAY, end_time = UTC_TIMESTAMP() - INTERVAL 3 DAY
                    WHERE id = %d""".formatted(each.id()));
        }
    }

    private Evidence evidence() {
        var byBuyer = shoppers.stream().collect(Collectors.toMap(Shopper::id, Shopper::record));
        return new Evidence(sale.id(), sale.stock(), restocker.changes(), PRICE, byBuyer, redisLostData);
    }

    private static String daysAgo(int days) {
        return Instant.now().minus(Duration.ofDays(days)).toString();
    }
}
