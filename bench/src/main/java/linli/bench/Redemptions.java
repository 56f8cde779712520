package linli.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cashiers of a hundred shops redeem codes. Each shop has one cashier and one voucher, and no code comes twice. */
final class Redemptions implements Scenario {
    private static final int SHOPS = 100;
    private static final int SMALLEST_BURST = 1_000;
    private static final Answer REDEEMED = Answer.of(200, "\"status\":\"REDEEMED\"", "\"redeemedBy\":");

    @Override
    public String name() {
        return "redeem";
    }

    @Override
    public String title() {
        return "Redemptions by cashiers of 100 shops";
    }

    @Override
    public Optional<String> obstacle(Backend backend) {
        return OrderBook.missingFrom(backend);
    }

    @Override
    public Trial prepare(Backend backend, Wrk wrk) {
        var samples = openShops(backend);
        return new Trial() {
            private double lastRate;

            @Override
            public Run run(Duration length) throws IOException, InterruptedException {
                int codes = Math.clamp(
                        Math.round(lastRate * length.toSeconds()),
                        SMALLEST_BURST,
                        backend.crowd().size());
                Run run = redeem(samples, codes, backend, wrk, length.multipliedBy(2));
                lastRate = run.perSecond();
                return run;
            }
        };
    }

    /** The first of the crowd become the cashiers. Returns a real order of each shop, in the same order. */
    private static List<String> openShops(Backend backend) {
        var admin = backend.orderBook().orElseThrow().admin();
        var samples = new ArrayList<String>();
        for (String cashier : backend.crowd().subList(0, SHOPS)) {
            long shop = backend.catalog().addShop(Backends.SHOP);
            admin.put("/shop/" + shop + "/staff/" + backend.idOf(cashier), Map.of())
                    .data();
            long voucher = admin.post("/voucher", Props.voucherOf(shop)).data().asLong();
            samples.add(admin.as(cashier)
                    .post("/voucher-order/buy/" + voucher)
                    .data()
                    .asString());
        }
        return samples;
    }

    /** The codes go round the shops as the tokens go round the cashiers, so each reaches its own shop's till. */
    private static Run redeem(List<String> samples, int codes, Backend backend, Wrk wrk, Duration length)
            throws IOException, InterruptedException {
        OrderBook book = backend.orderBook().orElseThrow();
        String orders =
                book.copyInTurn(samples, codes, backend.idOf(backend.crowd().getFirst()));
        book.payInBulk(orders);
        var bodies = book.database().column("""
                SELECT JSON_OBJECT('redeemCode', code, 'shopId', shop_id)
                FROM linli_order.voucher_order JOIN linli_order.redeem_code ON order_id = id
                WHERE %s ORDER BY id""".formatted(orders));
        var tills = Collections.nCopies(SHOPS, backend.earlyBird().uri("/voucher-order/redeem"));

        Run run = wrk.run(
                Load.post(tills, List.of(REDEEMED))
                        .withJson(bodies)
                        .oneBuyerATarget()
                        .withLimit(bodies.size()),
                length);

        long written = book.database()
                .numbers("SELECT COUNT(*) FROM linli_order.voucher_order WHERE status = 'REDEEMED' AND " + orders)
                .getFirst();
        return run.plusWrong(run.counted() - written, "a redemption was confirmed and never written");
    }
}
