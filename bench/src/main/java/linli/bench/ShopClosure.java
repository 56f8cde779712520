package linli.bench;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/**
 * A shop is closed after the whole crowd has bought in its sale and paid by wallet. Meanwhile the crowd wins in other
 * shops' sales. The rate runs until the last refund. The percentiles are those buyers' waits, in their worst spell.
 */
final class ShopClosure implements Scenario {
    private static final Duration SPELL = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    @Override
    public String name() {
        return "closure";
    }

    @Override
    public String title() {
        return "Orders refunded by closing their shop";
    }

    @Override
    public Optional<String> obstacle(Backend backend) {
        return OrderBook.missingFrom(backend);
    }

    @Override
    public Trial prepare(Backend backend, Wrk wrk) {
        return _ -> run(backend, wrk);
    }

    private static Run run(Backend backend, Wrk wrk) throws IOException, InterruptedException {
        OrderBook book = backend.orderBook().orElseThrow();
        int orders = backend.crowd().size();
        long shop = backend.catalog().addShop(Backends.SHOP);
        long sale = OrderBook.sellOut(shop, orders, backend, wrk);
        book.payInBulk("voucher_id = " + sale);
        var undisturbed = List.of(sellElsewhere(backend, wrk), sellElsewhere(backend, wrk));
        long walletsBefore = book.sumOfWallets();

        Instant start = Instant.now();
        book.admin()
                .put("/shop/" + shop + "/status", Map.of("status", "CLOSED", "reason", "压测"))
                .data();
        var end = CompletableFuture.supplyAsync(
                () -> whenRefunded(book, sale, orders, start.plus(PATIENCE)), Thread::startVirtualThread);
        var spells = new ArrayList<Run>();
        do {
            spells.add(sellElsewhere(backend, wrk));
        } while (!end.isDone());

        Duration elapsed = Duration.between(start, end.join());
        long refunded = book.count(sale, "REFUNDED");
        long gained = book.sumOfWallets() - walletsBefore;
        long owed = orders * Backend.OFFER.payValue();
        System.out.printf(
                Locale.ROOT,
                "%,d of %,d orders were refunded in %.1f s, and the wallets gained %,d of %,d fen."
                        + " Other sales placed %,.0f orders a second meanwhile, and %,.0f before.%n",
                refunded,
                orders,
                elapsed.toMillis() / 1e3,
                gained,
                owed,
                rateOf(spells),
                rateOf(undisturbed));
        Run worst = Collections.max(spells, Comparator.comparing(Run::p99));
        Run run = new Run(start, elapsed, refunded, worst.p50(), worst.p99(), 0, "")
                .plusWrong(orders - refunded, "an order was not refunded")
                .plusWrong(gained == owed ? 0 : 1, "the wallets did not gain what was paid");
        for (Run spell : spells) {
            run = run.plusWrong(spell.wrong(), spell.example());
        }
        return run;
    }

    private static Run sellElsewhere(Backend backend, Wrk wrk) throws IOException, InterruptedException {
        var sales = backend.openSalesFor(backend.crowd().size(), 1);
        return wrk.run(backend.claiming(sales, backend.dialect().won()), SPELL);
    }

    private static double rateOf(List<Run> spells) {
        return spells.stream().mapToDouble(Run::perSecond).average().orElseThrow();
    }

    /** It reads order-service's running totals, since counting the orders would slow what is being measured. */
    private static Instant whenRefunded(OrderBook book, long sale, int orders, Instant limit) {
        String refunded =
                "SELECT COALESCE(SUM(orders), 0) FROM linli_order.order_count WHERE status = 'REFUNDED' AND voucher_id = "
                        + sale;
        while (book.database().numbers(refunded).getFirst() < orders
                && Instant.now().isBefore(limit)) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        return Instant.now();
    }
}
