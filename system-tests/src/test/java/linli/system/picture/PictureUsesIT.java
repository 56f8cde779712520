package linli.system.picture;

import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Eventually;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SystemTest
class PictureUsesIT {

    private static final byte[] PNG = Uploads.picture("png", 4);

    private final Cluster cluster;
    private final Town town;
    private final ApiClient owner;
    private final long ownerId;
    private final long shop;

    PictureUsesIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        var merchant = town.newMerchant();
        this.owner = merchant.person().api();
        this.ownerId = merchant.person().id();
        this.shop = merchant.shopId();
    }

    @ParameterizedTest
    @ValueSource(strings = {"post", "shop", "voucher", "avatar"})
    void aPictureCannotBeDeletedFromTheSaveThatShowsItUntilTheSaveThatDropsIt(String place) {
        var show = showingIn(place);
        String name = upload(owner);

        show.apply("/imgs" + name).data();
        assertRefused(delete(owner, name), 409, "IMAGE_IN_USE");
        assertThat(isServed(name)).isTrue();

        show.apply("").data();
        delete(owner, name).data();
        assertThat(isServed(name)).isFalse();
        assertThat(show.apply("/imgs" + name).code()).isIn("INVALID_IMAGES", "INVALID_ICON");
    }

    @ParameterizedTest
    @ValueSource(strings = {"post", "shop", "avatar"})
    void ofASaveAndADeletionThatRaceExactlyOneSucceeds(String place) {
        var show = showingIn(place);
        for (int round = 0; round < 10; round++) {
            String name = upload(owner);

            var replies = AtOnce.each(
                    List.of(true, false), saves -> saves ? show.apply("/imgs" + name) : delete(owner, name));

            assertThat(replies).filteredOn(Reply::success).hasSize(1);
            assertThat(isServed(name)).isEqualTo(replies.getFirst().success());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "/imgs/%s", "/imgs/.%s?w=200", "/imgs/a.png, https://linli.example/imgs%s"})
    void aRowThatWasLoadedBySqlCountsInEverySpelling(String spelling) {
        var names = Stream.generate(() -> upload(owner)).limit(3).toList();
        var addresses = names.stream().map(spelling::formatted).toList();
        cluster.sql("""
                UPDATE linli_feed.post SET images = '%s' WHERE id = %d;
                UPDATE linli_shop.shop SET images = '%s' WHERE id = %d;
                UPDATE linli_user.user SET icon = '%s' WHERE id = %d""".formatted(addresses.get(0), post(""), addresses.get(1), shop, addresses.get(2), ownerId));

        names.forEach(name -> assertRefused(delete(owner, name), 409, "IMAGE_IN_USE"));
    }

    @Test
    void anEscapedLetterIsNoSpellingOfAnAddress() {
        String name = upload(owner);

        assertThat(isServed(name.replace(".png", ".%70ng"))).isFalse();
        assertThat(isServed(name.replace("blogs", "%62logs"))).isFalse();
    }

    @Test
    void anAdminRemovesSomebodyElsesPictureThoughItIsShownAndItsPostCanStillBeEdited() {
        String name = upload(owner);
        long post = post(name);

        delete(town.admin().api(), name).data();

        assertThat(isServed(name)).isFalse();
        owner.put("/blog/" + post, Map.of("images", name + "," + upload(owner))).data();
    }

    @Test
    void anAdminsOwnPictureIsKeptWhileAShopTypeShowsIt() {
        var admin = town.admin().api();
        String name = upload(admin);
        var type = admin.post("/shop-type", Map.of("name", "图" + shop, "icon", name, "sort", 99))
                .data();

        var whileShown = delete(admin, name);
        admin.delete("/shop-type/" + type.asLong()).data();

        assertRefused(whileShown, 409, "IMAGE_IN_USE");
        delete(admin, name).data();
    }

    @Test
    void aPictureIsSweptAWholeGracePeriodAfterItsLastUseUnlessItsUsesAreUnknown() {
        String never = upload(owner);
        String dropped = upload(owner);
        String shared = upload(owner);
        String revived = upload(owner);
        String old = upload(owner);
        cluster.sql("DELETE FROM linli_feed.image WHERE name = '%s'".formatted(old));
        cluster.sql("INSERT INTO linli_feed.image (name, uploader_id) VALUES ('%s', %d)".formatted(old, ownerId));
        showingIn("avatar").apply("/imgs" + shared).data();
        owner.delete("/blog/" + post(String.join(",", dropped, shared, revived, old)))
                .data();
        var all = List.of(never, dropped, shared, revived, old);

        passAGracePeriod();
        assertThat(all).filteredOn(this::isServed).containsExactly(dropped, shared, revived, old);

        owner.delete("/blog/" + post(revived)).data();
        passAGracePeriod();
        assertThat(all).filteredOn(this::isServed).containsExactly(shared, revived, old);
    }

    @Test
    @Tag("slow")
    void nothingIsDeletedWhileAServiceCannotSayWhatItShows() {
        String name = upload(owner);
        cluster.stop("shop-service");
        try {
            assertRefused(delete(owner, name), 503, "UNAVAILABLE");
            assertThat(isServed(name)).isTrue();
        } finally {
            cluster.start("shop-service");
        }
        Eventually.await("the deletion").until(() -> delete(owner, name).success());
    }

    @Test
    @Tag("slow")
    void onlySavesWithAnUploadNeedFeedService() {
        String name = upload(owner);
        cluster.stop("feed-service");
        try {
            for (var place : List.of("shop", "avatar")) {
                showingIn(place).apply("/imgs/shops/food-day.svg").data();
                assertRefused(showingIn(place).apply("/imgs" + name), 503, "UNAVAILABLE");
            }
        } finally {
            cluster.start("feed-service");
        }
    }

    private void passAGracePeriod() {
        var ours = " uploader_id = " + ownerId;
        cluster.sql("UPDATE linli_feed.image SET check_at = check_at - INTERVAL 1 DAY WHERE" + ours);
        Eventually.await("the sweep")
                .until(
                        () -> cluster.sql("SELECT COUNT(*) FROM linli_feed.image WHERE check_at <= NOW(3) AND" + ours),
                        "0"::equals);
    }

    private Function<String, Reply> showingIn(String place) {
        return switch (place) {
            case "voucher" -> {
                long voucher = owner.post(
                                "/voucher", Map.of("shopId", shop, "title", "券", "payValue", 1, "actualValue", 2))
                        .data()
                        .asLong();
                yield images -> owner.put("/voucher", Map.of("id", voucher, "images", images));
            }
            case "shop" -> images -> owner.put("/shop", Map.of("id", shop, "images", images));
            case "avatar" -> icon -> owner.put("/user/me", Map.of("icon", icon));
            default -> {
                long post = post("");
                yield images -> owner.put("/blog/" + post, Map.of("images", images));
            }
        };
    }

    private long post(String images) {
        return owner.post("/blog", Map.of("shopId", shop, "title", "好吃", "content", "再来", "images", images))
                .data()
                .asLong();
    }

    private boolean isServed(String name) {
        return ApiClient.at(cluster.url()).get("/imgs" + name).status() == 200;
    }

    private static String upload(ApiClient api) {
        return Uploads.send(api, PNG).data().asString();
    }

    private static Reply delete(ApiClient api, String name) {
        return api.delete("/upload/blog?name=" + name);
    }
}
