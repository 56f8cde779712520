package linli.cli.demo;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Catalog;
import linli.cli.client.Tokens;
import linli.cli.cluster.Cluster;
import linli.cli.demo.DemoLogins.Login;
import tools.jackson.databind.json.JsonMapper;

/**
 * An invented district around the spot in Hangzhou that hmdp's pages search from: shops of every type with their
 * vouchers, and neighbours who buy and post.
 */
public final class DemoData {
    record Listing(Map<String, Object> shop, List<Sale> sales) {
        String name() {
            return String.valueOf(shop.get("name"));
        }
    }

    record Sale(String title, long payValue, long actualValue, int stock) {}

    private static final Duration SALE_LENGTH = Duration.ofDays(30);
    private static final int MERCHANTS_SHOPS = 3;
    private static final List<String> NEIGHBOURS = List.of("阿桂", "运河边的猫", "周末不宅", "Momo", "老陈爱吃面", "青团");

    private final Cluster cluster;
    private final ApiClient admin;
    private final Catalog catalog;
    private final DemoLogins logins;

    private DemoData(Cluster cluster) {
        this.cluster = cluster;
        this.admin = ApiClient.admin(cluster);
        this.catalog = new Catalog(admin);
        this.logins = new DemoLogins(cluster);
    }

    /** Adds it all through the gateway, unless this home has had it or was told to go without. */
    public static void addIfNew(Cluster cluster) {
        if (cluster.isNew()) {
            new DemoData(cluster).add();
            cluster.markSeeded();
        }
    }

    static List<Listing> listings() {
        var json = requireNonNull(DemoData.class.getResourceAsStream("shops.json"));
        return List.of(JsonMapper.shared().readValue(json, Listing[].class));
    }

    private void add() {
        var neighbours = NEIGHBOURS.stream()
                .map(name -> Resident.holding(cluster, Tokens.of(cluster).ofNewUser())
                        .named(name))
                .toList();
        Resident buyer = logins.as(Login.BUYER);
        var shopIds = new HashMap<String, Long>();
        for (Listing listing : listings()) {
            long shopId = catalog.addShop(listing.shop());
            for (Sale sale : listing.sales()) {
                var offer = new Catalog.Offer(sale.title(), sale.payValue(), sale.actualValue());
                catalog.openSale(shopId, offer, sale.stock(), SALE_LENGTH);
            }
            long voucherId = addOrdinaryVoucher(shopId);
            if (shopIds.isEmpty()) {
                addSalesInOtherStates(shopId);
                trade(shopId, voucherId, buyer, neighbours);
            }
            if (shopIds.size() < MERCHANTS_SHOPS) {
                logins.giveToMerchant(shopId);
            }
            shopIds.put(listing.name(), shopId);
        }
        for (Resident followed : neighbours.subList(0, 3)) {
            buyer.follow(followed);
            neighbours.getLast().follow(followed);
            followed.follow(buyer);
        }
        DemoPosts.publish(neighbours, shopIds);
    }

    private long addOrdinaryVoucher(long shopId) {
        var voucher = Map.of(
                "shopId",
                shopId,
                "title",
                "50元代金券",
                "subTitle",
                "周一至周日通用",
                "rules",
                "全场通用，无需预约\n不找零，不与其他优惠同享",
                "payValue",
                4500,
                "actualValue",
                5000);
        return admin.post("/voucher", voucher).data().asLong();
    }

    /** One that counts down to its start, and one with nothing left, whose waiting list a restock serves. */
    private void addSalesInOtherStates(long shopId) {
        Instant begin = Instant.now().plus(Duration.ofHours(3)).truncatedTo(ChronoUnit.HOURS);
        var upcoming = Map.of(
                "shopId",
                shopId,
                "title",
                "头汤虾爆鳝面",
                "payValue",
                990,
                "actualValue",
                3800,
                "stock",
                50,
                "beginTime",
                begin.toString(),
                "endTime",
                begin.plus(SALE_LENGTH).toString());
        admin.post("/voucher/seckill", upcoming).data();
        catalog.openSale(shopId, new Catalog.Offer("阿婆的秃黄油拌面", 1990, 6800), 0, SALE_LENGTH);
    }

    /** Gives the shop visitors and a statement, and the buyer an order to show at the counter. */
    private void trade(long shopId, long voucherId, Resident buyer, List<Resident> neighbours) {
        buyer.buy(voucherId);
        for (int i = 0; i < neighbours.size(); i++) {
            neighbours.get(i).api().get("/shop/" + shopId).data();
            neighbours.get(i).receive(admin, 10_000);
            var order = neighbours.get(i).buy(voucherId);
            if (i == 0) {
                admin.post("/voucher-order/" + order.path("id").asString() + "/refund")
                        .data();
            } else if (i % 2 == 1) {
                admin.post(
                                "/voucher-order/redeem",
                                Map.of("redeemCode", order.path("redeemCode").asString()))
                        .data();
            }
        }
    }
}
