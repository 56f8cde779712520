package linli.system.drill;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import linli.system.drill.Books.Row;
import linli.system.drill.Exchange.Act;
import linli.system.harness.Restocker;

/** Holds what buyers were told against MySQL, for P1 to P4. It takes none of the product's own audits on trust. */
final class Checker {
    /** A claim that waits for its verdict is told "pending" of its own order only after a second. */
    private static final Duration VERDICT_WAIT = Duration.ofMillis(900);

    private static final Map<Act, String> STEP_OF_ACT =
            Map.of(Act.PAY, "PAY_BY_WALLET", Act.CANCEL, "CANCEL", Act.REFUND, "FINISH_REFUND");

    private final List<String> breaches = new ArrayList<>();
    private final Evidence evidence;
    private final Books books;

    private Checker(Evidence evidence, Books books) {
        this.evidence = evidence;
        this.books = books;
    }

    /** Each begins with its kind, such as {@code P1 oversale}. */
    static List<String> breaches(Evidence evidence, Books books) {
        var checker = new Checker(evidence, books);
        checker.checkStock();
        checker.checkSteps();
        evidence.byBuyer().forEach((buyer, record) -> {
            var orders = books.orders().values().stream()
                    .filter(order -> order.buyer() == buyer && !order.failed())
                    .toList();
            checker.require(mostAtOnce(orders, List.of()) <= 1, "P1 two live orders: buyer %d", buyer);
            checker.checkPromises(record);
            checker.checkRefusals(record, orders);
            checker.checkLastAnswer(record.getLast(), orders);
            checker.checkWallet(buyer, orders);
        });
        return checker.breaches;
    }

    private void checkStock() {
        int excess = mostAtOnce(books.orders().values(), evidence.stockChanges()) - evidence.stock();
        long live = books.orders().values().stream().filter(Row::isLive).count();
        require(excess <= 0, "P1 oversale: %d more live orders than stock", excess);
        require(
                live >= evidence.finalStock(),
                "P3 leaked stock: everybody has claimed, and %d of %d are sold",
                live,
                evidence.finalStock());
        require(
                books.stock() == evidence.finalStock(),
                "P2 wrong stock: %d, after the changes %s",
                books.stock(),
                evidence.stockChanges());
        books.orders()
                .values()
                .forEach(order ->
                        require(!order.failed() || evidence.redisLostData(), "P2 granted and rejected: %s", order));
    }

    private void checkPromises(List<Exchange> record) {
        var committed = new HashSet<Long>();
        for (var exchange : record) {
            require(exchange.status() != 500 && exchange.status() != 400, "P8 not a true status: %s", exchange);
            if (exchange.vouchesForOrder() || (exchange.isPending() && !evidence.redisLostData())) {
                var order = books.orders().get(exchange.orderId());
                require(
                        order != null && !order.failed() && order.buyer() == exchange.buyer(),
                        "P2 lost order: %s, and MySQL has %s",
                        exchange,
                        order);
            }
            if (exchange.vouchesForOrder()) {
                committed.add(exchange.orderId());
            }
            require(
                    exchange.status() != 404 || !committed.contains(exchange.orderId()),
                    "P2 success before the commit: %s",
                    exchange);
        }
    }

    /**
     * Every order comes of a claim that was not refused, or of a place in line. A claim whose outcome is unknown counts
     * only until the next true answer, since asking again must reveal it.
     */
    private void checkRefusals(List<Exchange> record, List<Row> orders) {
        var seen = new HashSet<Long>();
        int unknown = 0;
        int places = 0;
        for (var exchange : record) {
            if (exchange.act() == Act.WAIT_IN_LINE && (exchange.succeeded() || exchange.isUnknown())) {
                places++;
            } else if (exchange.isClaim() && exchange.isUnknown()) {
                unknown++;
            } else if (exchange.isClaim() && !exchange.failed()) {
                if (exchange.orderId() != 0 && seen.add(exchange.orderId()) && !mayHaveWon(exchange) && unknown == 0) {
                    require(places-- > 0, "P2 false refusal: no request accounts for %s", exchange);
                }
                unknown = evidence.redisLostData() ? unknown : 0;
            }
        }
        orders.forEach(
                order -> require(seen.contains(order.id()), "P2 false refusal: its buyer never heard of %s", order));
    }

    private static boolean mayHaveWon(Exchange claim) {
        return claim.succeeded()
                || (claim.isPending()
                        && (claim.act() == Act.CLAIM_ASYNC || claim.took().compareTo(VERDICT_WAIT) > 0));
    }

    /** Once things are quiet, Redis agrees with MySQL about each buyer, not just about their number. */
    private void checkLastAnswer(Exchange last, List<Row> orders) {
        long live =
                orders.stream().filter(Row::isLive).mapToLong(Row::id).findAny().orElse(0);
        boolean right = live == 0 ? last.code().equals("SOLD_OUT") : last.vouchesForOrder() && last.orderId() == live;
        require(right, "P3 wrong answer in the end: %s, with the live order %d", last, live);
    }

    /** A step was taken once if a buyer was told so, and not at all if every request for it was refused. */
    private void checkSteps() {
        var byOrder = evidence.exchanges().stream().collect(Collectors.groupingBy(Exchange::orderId));
        books.orders()
                .forEach((id, order) -> STEP_OF_ACT.forEach((act, step) -> {
                    var asked = byOrder.getOrDefault(id, List.of()).stream()
                            .filter(exchange -> exchange.act() == act)
                            .toList();
                    long told = asked.stream().filter(Exchange::succeeded).count();
                    int taken = Collections.frequency(order.steps(), step);
                    int allowed = told > 0 || asked.stream().anyMatch(Exchange::isUnknown) ? 1 : 0;
                    require(told <= taken, "P4 lost step: %s succeeded %d times for %s", act, told, order);
                    require(taken <= allowed, "P4 step taken unasked: %s, after %s", order, asked);
                }));
    }

    private void checkWallet(long buyer, List<Row> orders) {
        long refunded = orders.stream()
                .filter(order -> order.status().equals("REFUNDED"))
                .count();
        long kept =
                orders.stream().filter(order -> order.status().equals("PAID")).count();
        long price = evidence.price();
        var due = new Books.Wallet(Shopper.FUNDS - kept * price, (kept + refunded) * price, refunded * price);
        var wallet = books.wallets().get(buyer);
        require(due.equals(wallet), "P4 wrong charge: buyer %d has %s, and is due %s", buyer, wallet, due);
    }

    /**
     * The most live orders at any moment, less the stock that had been added by then. Both times of an order are taken
     * under the ledger's lock, so they are in true order. A raise counts from its request, and a reduction from its answer.
     */
    private static int mostAtOnce(Collection<Row> orders, List<Restocker.Change> stockChanges) {
        var changes = new TreeMap<Long, Integer>();
        for (var change : stockChanges) {
            var time = change.add() > 0 ? change.sent() : change.answered();
            changes.merge(time.toEpochMilli() * 1000, -change.add(), Integer::sum);
        }
        for (var order : orders) {
            if (!order.failed()) {
                changes.merge(order.created(), 1, Integer::sum);
            }
            if (order.ended() != 0) {
                changes.merge(order.ended(), -1, Integer::sum);
            }
        }
        return changes.values().stream()
                .gather(Gatherers.scan(() -> 0, Integer::sum))
                .max(Integer::compare)
                .orElse(0);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void require(boolean holds, String breach, Object... details) {
        if (!holds) {
            breaches.add(breach.formatted(details));
        }
    }
}
