package linli.system.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import linli.cli.client.ApiClient;
import linli.cli.client.ApiException;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.cli.console.SmsFiles;
import linli.system.harness.Eventually;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.Town;
import tools.jackson.databind.JsonNode;

/** Everything but the sale. All through the fault a shop is edited, and its merchant posts for a fan who reads and likes. Afterwards each feature must work, and agree with MySQL. */
final class Features {
    private static final int PAGE = 100;
    private static final String FEED = "/blog/of/follow?size=" + PAGE + "&lastId=" + Long.MAX_VALUE;

    private final Cluster cluster;
    private final Town town;
    private final Merchant merchant;
    private final Person admin;
    private final Person fan;
    private final long post;
    private final String shop;
    private final long parkedBefore;

    Features(Cluster cluster, Merchant merchant, Person admin, Person fan) {
        this.cluster = cluster;
        this.town = new Town(cluster);
        this.merchant = merchant;
        this.admin = admin;
        this.shop = "/shop/" + merchant.shopId();
        this.parkedBefore = backlog().path("parked").asLong();
        this.fan = fan;
        edit().data();
        fan.api().put("/follow/" + merchant.person().id() + "/true", Map.of()).data();
        this.post = publish().data().asLong();
    }

    /** The reads fill the caches, for the next writes to outdate. */
    void step() {
        try {
            switch (ThreadLocalRandom.current().nextInt(3)) {
                case 0 -> edit();
                case 1 -> publish();
                default -> fan.api().put("/blog/like/" + post, Map.of());
            }
            town.visitor().get(shop);
            fan.api().get(FEED);
        } catch (ApiException _) {
            // The gateway is away.
        }
    }

    void awaitHealed(long paidOrders) {
        heals("the shop, nearby and search", this::visitorsFindTheShopAsItIsStored);
        heals("editing a shop", () -> edit().data());
        heals(
                "the voucher list",
                () -> assertThat(town.visitor()
                                .get("/voucher/list/" + merchant.shopId())
                                .data())
                        .isNotEmpty());
        heals(
                "the count of sales",
                () -> assertThat(merchant.api().get(shop).data().path("sold").asLong())
                        .isEqualTo(paidOrders));
        heals(
                "visitors",
                () -> assertThat(merchant.api()
                                .get(shop + "/uv")
                                .data()
                                .path("total")
                                .asLong())
                        .isPositive());
        heals("the feed and likes", this::theFanSeesThePostsAsTheyAreStored);
        heals("posting", () -> publish().data());
        heals("login, check-in and logout", this::aNewcomerChecksIn);
        heals("every queue and outbox", this::nothingWaits);
    }

    private Reply edit() {
        var random = ThreadLocalRandom.current();
        return merchant.api()
                .put(
                        "/shop",
                        Map.of(
                                "id",
                                merchant.shopId(),
                                "name",
                                "演练" + random.nextLong(Long.MAX_VALUE),
                                "x",
                                random.nextDouble(60, 70),
                                "y",
                                random.nextDouble(40, 50)));
    }

    private Reply publish() {
        return merchant.api().post("/blog", Map.of("shopId", merchant.shopId(), "title", "演练", "content", "照常营业"));
    }

    private void theFanSeesThePostsAsTheyAreStored() {
        String stored = cluster.sql(
                "SELECT id FROM linli_feed.post WHERE shop_id = %d ORDER BY create_time DESC, id DESC LIMIT %d"
                        .formatted(merchant.shopId(), PAGE));
        assertThat(fan.api()
                        .get(FEED)
                        .data()
                        .path("list")
                        .valueStream()
                        .map(it -> it.path("id").asString()))
                .isEqualTo(stored.lines().toList());
        int likes = Integer.parseInt(
                cluster.sql("SELECT COUNT(*) FROM linli_feed.post_like WHERE active AND post_id = " + post));
        assertThat(fan.api().get("/blog/" + post).data().path("liked").asInt()).isEqualTo(likes);
        assertThat(fan.api().get("/blog/likes/" + post).data()).hasSize(likes);
    }

    private void visitorsFindTheShopAsItIsStored() {
        String[] stored = cluster.sql("SELECT name, x, y FROM linli_shop.shop WHERE id = " + merchant.shopId())
                .split("\t", -1);
        ApiClient visitor = town.visitor();
        assertThat(visitor.get(shop).data().path("name").asString()).isEqualTo(stored[0]);
        for (String query : List.of("type?typeId=1&x=" + stored[1] + "&y=" + stored[2], "name?name=" + stored[0])) {
            assertThat(visitor.get("/shop/of/" + query)
                            .data()
                            .path(0)
                            .path("name")
                            .asString(""))
                    .as(query)
                    .isEqualTo(stored[0]);
        }
    }

    private void aNewcomerChecksIn() {
        String phone = "" + ThreadLocalRandom.current().nextLong(13_000_000_000L, 20_000_000_000L);
        town.visitor().post("/user/code?phone=" + phone).data();
        String code = new SmsFiles(cluster).lastCode(phone).orElseThrow();
        ApiClient newcomer = town.visitor()
                .as(town.visitor()
                        .post("/user/login", Map.of("phone", phone, "code", code))
                        .data()
                        .asString());
        newcomer.get("/user/me").data();
        newcomer.post("/user/sign").data();
        assertThat(newcomer.get("/user/sign/count").data().asInt()).isOne();
        newcomer.post("/user/logout").data();
        assertThat(newcomer.get("/user/me").status()).isEqualTo(401);
    }

    private void nothingWaits() {
        JsonNode backlog = backlog();
        assertThat(backlog.path("queues"))
                .isNotEmpty()
                .allMatch(queue -> queue.path("messages").asLong() == 0
                        && queue.path("consumers").asInt() > 0);
        assertThat(backlog.path("outboxes"))
                .isNotEmpty()
                .allMatch(outbox -> outbox.path("rows").asLong(-1) == 0);
        assertThat(backlog.path("parked").asLong()).as("parked messages").isEqualTo(parkedBefore);
    }

    private JsonNode backlog() {
        return Eventually.await("the backlog")
                .until(() -> admin.api().get("/repair/backlog"), Reply::success)
                .data();
    }

    private static void heals(String feature, Runnable check) {
        Eventually.await(feature + " to heal").untilAsserted(() -> {
            try {
                check.run();
            } catch (ApiException refused) {
                throw new AssertionError(refused.getMessage(), refused);
            }
        });
    }
}
