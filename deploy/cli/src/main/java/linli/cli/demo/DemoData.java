package linli.cli.demo;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Catalog;
import linli.cli.cluster.Cluster;
import tools.jackson.databind.json.JsonMapper;

/** An invented district, with shops of every type and their sales, around the spot in Hangzhou that hmdp's pages search from. */
public final class DemoData {

    record Listing(Map<String, Object> shop, List<Sale> sales) {}

    record Sale(String title, long payValue, long actualValue, int stock) {}

    private static final Duration SALE_LENGTH = Duration.ofDays(30);

    private DemoData() {}

    /** Adds them through the gateway, unless this home has had them or was told to go without. */
    public static void addIfNew(Cluster cluster) {
        if (!cluster.isNew()) {
            return;
        }
        var catalog = new Catalog(ApiClient.admin(cluster));
        for (Listing listing : listings()) {
            long shopId = catalog.addShop(listing.shop());
            for (Sale sale : listing.sales()) {
                var offer = new Catalog.Offer(sale.title(), sale.payValue(), sale.actualValue());
                catalog.openSale(shopId, offer, sale.stock(), SALE_LENGTH);
            }
        }
        cluster.markSeeded();
    }

    static List<Listing> listings() {
        var json = requireNonNull(DemoData.class.getResourceAsStream("shops.json"));
        return List.of(JsonMapper.shared().readValue(json, Listing[].class));
    }
}
