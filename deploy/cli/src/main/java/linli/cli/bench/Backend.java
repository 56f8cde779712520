package linli.cli.bench;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.client.Catalog;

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
        Optional<PostTable> postTable) {

    private static final Catalog.Offer OFFER = new Catalog.Offer("压测代金券", 8_000, 10_000);
    private static final Duration SALE_LENGTH = Duration.ofDays(1);
    private static final int MOST_SALES_PER_RUN = 20;

    /** Fresh sales in which every one of {@code claims} claims wins, since no buyer comes twice to the same one. */
    record Sales(List<Long> ids, long claims) {}

    long idOf(String token) {
        return earlyBird.as(token).get("/user/me").data().path("id").asLong();
    }

    long openSale(int stock) {
        return catalog.openSale(shopId, OFFER, stock, SALE_LENGTH);
    }

    /** Opens sales for that many winning claims, or for fewer if the crowd is very small. */
    Sales openSalesFor(long claims) {
        long count = Math.min(Math.ceilDiv(claims, crowd.size()), MOST_SALES_PER_RUN);
        var ids = Stream.generate(() -> openSale(crowd.size())).limit(count).toList();
        return new Sales(ids, Math.min(claims, count * crowd.size()));
    }

    /** The crowd claiming each unit of these sales once. */
    Load claiming(Sales sales, List<Answer> rightAnswers) {
        return Load.post(sales.ids().stream().map(this::claimAddress).toList(), rightAnswers)
                .withLimit(sales.claims());
    }

    URI claimAddress(long sale) {
        return earlyBird.uri(claimPath(sale));
    }

    static String claimPath(long sale) {
        return "/voucher-order/seckill/" + sale;
    }
}
