package linli.cli.demo;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import linli.cli.client.ApiClient;
import linli.cli.client.Catalog;
import linli.cli.cluster.Cluster;
import linli.cli.demo.DemoLogins.Login;
import tools.jackson.databind.json.JsonMapper;

/**
 * An invented district around the spot in Hangzhou that hmdp's pages search from: shops of every type with their
 * vouchers, a chain, and neighbours who buy and post. Adding it again, after any failure, adds only what is missing.
 */
public final class DemoData {
    record Listing(Map<String, Object> shop, List<Sale> sales) {
        String name() {
            return String.valueOf(shop.get("name"));
        }

        boolean isBranch() {
            return name().startsWith(CHAIN);
        }
    }

    record Sale(String title, long payValue, long actualValue, int stock) {}

    private static final Duration SALE_LENGTH = Duration.ofDays(30);
    private static final int MERCHANTS_SHOPS = 3;
    private static final String CHAIN = "晴川茶点";
    private static final List<String> NEIGHBOURS = List.of("阿桂", "运河边的猫", "周末不宅", "Momo", "老陈爱吃面", "青团");
    private static final long FIRST_NEIGHBOURS_PHONE = 19_900_000_011L;
    private static final Map<String, Object> POP_UP_SHOP = Map.of(
            "name",
            "邻里快闪咖啡",
            "typeId",
            1,
            "address",
            "青檐巷口",
            "phone",
            "0571-0000 0000",
            "x",
            120.150412,
            "y",
            30.334229,
            "images",
            "/imgs/posts/latte.svg");
    private static final Catalog.Offer POP_UP_OFFER = new Catalog.Offer("1元桂花拿铁", 100, 2_800);

    private final Cluster cluster;
    private final ApiClient admin;
    private final DemoCatalog catalog;
    private final DemoLogins logins;

    DemoData(Cluster cluster) {
        var unfinished = UnfinishedSteps.in(cluster.home());
        this.cluster = cluster;
        this.admin = ApiClient.admin(cluster);
        this.catalog = new DemoCatalog(admin, new Creator(unfinished));
        this.logins = new DemoLogins(cluster, admin, unfinished);
    }

    /** Adds it all through the gateway, unless this home has had it or was told to go without. */
    public static void addIfNew(Cluster cluster) {
        cluster.exclusively(() -> {
            if (cluster.isNew()) {
                new DemoData(cluster).add();
                cluster.markSeeded();
            }
        });
    }

    /** Returns the voucher id of a new sale, in a shop that all runs of the demo share. */
    long openPopUpSale(int stock) {
        var saleId = new AtomicLong();
        cluster.exclusively(() -> {
            logins.registerMissing();
            long shopId = catalog.shop(POP_UP_SHOP);
            logins.giveToMerchant(shopId);
            saleId.set(catalog.anotherVoucher(sale(shopId, POP_UP_OFFER, stock, Duration.ofHours(1))));
        });
        return saleId.get();
    }

    DemoLogins logins() {
        return logins;
    }

    static List<Listing> listings() {
        var json = requireNonNull(DemoData.class.getResourceAsStream("shops.json"));
        return List.of(JsonMapper.shared().readValue(json, Listing[].class));
    }

    private void add() {
        logins.registerMissing();
        var neighbours = IntStream.range(0, NEIGHBOURS.size())
                .mapToObj(i -> Resident.withPhone(cluster, String.valueOf(FIRST_NEIGHBOURS_PHONE + i))
                        .named(NEIGHBOURS.get(i)))
                .toList();
        Resident buyer = logins.as(Login.BUYER);
        var shopIds = new HashMap<String, Long>();
        var branches = new ArrayList<Long>();
        for (Listing listing : listings()) {
            long shopId = catalog.shop(listing.shop());
            for (Sale sale : listing.sales()) {
                var offer = new Catalog.Offer(sale.title(), sale.payValue(), sale.actualValue());
                catalog.voucher(sale(shopId, offer, sale.stock(), SALE_LENGTH));
            }
            long voucherId = addOrdinaryVoucher(shopId);
            if (shopIds.isEmpty()) {
                addSalesInOtherStates(shopId);
                trade(shopId, voucherId, buyer, neighbours);
            }
            if (shopIds.size() < MERCHANTS_SHOPS || listing.isBranch()) {
                logins.giveToMerchant(shopId);
            }
            // The first shop has an order that can be redeemed at any hour, as the chain's cannot.
            if (shopIds.isEmpty() || listing.isBranch()) {
                logins.hireCashier(shopId);
            }
            if (listing.isBranch()) {
                branches.add(shopId);
            }
            shopIds.put(listing.name(), shopId);
        }
        buyer.buy(addChainVoucher(branches));
        DemoApplication.submit(neighbours.get(NEIGHBOURS.indexOf(DemoApplication.APPLICANT)));
        for (Resident followed : neighbours.subList(0, 3)) {
            buyer.follow(followed);
            neighbours.getLast().follow(followed);
            followed.follow(buyer);
        }
        DemoPosts.publish(catalog, neighbours, shopIds);
    }

    private long addOrdinaryVoucher(long shopId) {
        Map<String, Object> voucher = Map.of(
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
        return catalog.voucher(voucher);
    }

    private long addChainVoucher(List<Long> branches) {
        return catalog.voucher(Map.ofEntries(
                entry("shopId", branches.getFirst()),
                entry("shopIds", branches),
                entry("title", "双人茶点套餐"),
                entry("subTitle", "各分店通用"),
                entry("rules", "含一壶茶和两份点心\n仅限堂食"),
                entry("images", "/imgs/posts/latte.svg"),
                entry("validDays", List.of(2, 3, 4, 5, 6, 7)),
                entry("validHours", "08:00-23:00"),
                entry("perBuyerLimit", 5),
                entry("payValue", 3900),
                entry("actualValue", 6800)));
    }

    private static Map<String, Object> sale(long shopId, Catalog.Offer offer, int stock, Duration lasting) {
        var sale = new HashMap<>(Catalog.sale(shopId, offer, stock, lasting));
        sale.put("subTitle", "每人限购一份");
        sale.put("rules", "仅限到店使用，请出示券码\n未使用可随时退款");
        return sale;
    }

    /** One that counts down to its start, and one with nothing left, whose waiting list a restock serves. */
    private void addSalesInOtherStates(long shopId) {
        Instant begin = Instant.now().plus(Duration.ofHours(3)).truncatedTo(ChronoUnit.HOURS);
        Map<String, Object> upcoming = Map.of(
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
        catalog.voucher(upcoming);
        catalog.voucher(sale(shopId, new Catalog.Offer("阿婆的秃黄油拌面", 1990, 6800), 0, SALE_LENGTH));
    }

    /** Gives the shop visitors and a statement, and the buyer an order to show at the counter. */
    private void trade(long shopId, long voucherId, Resident buyer, List<Resident> neighbours) {
        ApiClient till = admin.retryingAnyWrite();
        buyer.buy(voucherId);
        for (int i = 0; i < neighbours.size(); i++) {
            neighbours.get(i).api().get("/shop/" + shopId).data();
            neighbours.get(i).receiveFirstMoney(admin, 10_000);
            var order = neighbours.get(i).buy(voucherId);
            if (i == 0) {
                Resident.requireTaken(
                        till.post("/voucher-order/" + order.path("id").asString() + "/refund"));
            } else if (i % 2 == 1) {
                Resident.requireTaken(till.post(
                        "/voucher-order/redeem",
                        Map.of("redeemCode", order.path("redeemCode").asString())));
            }
        }
    }
}
