package linli.bench;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.client.Catalog;
import linli.cli.cluster.Cluster;

/**
 * A system under test, ready to sell.
 *
 * @param earlyBird a user outside the crowd, who can buy a sale out without changing any answer that the crowd gets
 * @param crowd tokens of distinct users
 * @param manager the token of somebody who may write shops without limit
 * @param orderRows absent when the backend's database is out of reach
 * @param orderBook absent for a peer
 * @param shopTable absent when its database or its Redis is
 * @param postTable likewise
 * @param cluster absent for a peer
 */
record Backend(
        String name,
        Dialect dialect,
        ApiClient earlyBird,
        List<String> crowd,
        String manager,
        Catalog catalog,
        long shopId,
        Optional<OrderRows> orderRows,
        Optional<OrderBook> orderBook,
        Optional<ShopTable> shopTable,
        Optional<PostTable> postTable,
        Optional<Cluster> cluster) {

    static final Catalog.Offer OFFER = new Catalog.Offer("压测代金券", 8_000, 10_000);
    private static final Duration SALE_LENGTH = Duration.ofDays(1);
    private static final int MOST_SALES_PER_RUN = 20;

    /** Fresh sales in which every one of {@code claims} claims wins, since no buyer comes twice to the same one. They are claimed one after the other, unless {@code atOnce}. */
    record Sales(List<Long> ids, long claims, boolean atOnce) {}

    long idOf(String token) {
        return earlyBird.as(token).get("/user/me").data().path("id").asLong();
    }

    long openSale(int stock) {
        return openSale(shopId, stock);
    }

    long openSale(long shop, int stock) {
        return catalog.openSale(shop, OFFER, stock, SALE_LENGTH);
    }

    /** Opens sales for that many winning claims, or for fewer if the crowd is very small. */
    Sales openSalesFor(long claims, int atOnce) {
        long rounds = atOnce > 1 ? 1 : Math.min(Math.ceilDiv(claims, crowd.size()), MOST_SALES_PER_RUN);
        // A shop lists only so many vouchers.
        long shop = catalog.addShop(Backends.SHOP);
        var ids = Stream.generate(() -> openSale(shop, crowd.size()))
                .limit(rounds * atOnce)
                .toList();
        return new Sales(ids, Math.min(claims, rounds * crowd.size()), atOnce > 1);
    }

    /** The crowd claiming each unit of these sales once. */
    Load claiming(Sales sales, List<Answer> rightAnswers) {
        var addresses = sales.ids().stream().map(this::claimAddress).toList();
        if (!sales.atOnce()) {
            return Load.post(addresses, rightAnswers).withLimit(sales.claims());
        }
        var inTurn = IntStream.range(0, crowd.size()).mapToObj(buyer -> addresses.get(buyer % addresses.size()));
        return Load.post(inTurn.toList(), rightAnswers).oneBuyerATarget().withLimit(sales.claims());
    }

    URI claimAddress(long sale) {
        return earlyBird.uri(claimPath(sale));
    }

    static String claimPath(long sale) {
        return "/voucher-order/seckill/" + sale;
    }
}
