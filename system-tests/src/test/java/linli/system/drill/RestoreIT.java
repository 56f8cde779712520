package linli.system.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import linli.cli.client.ApiClient;
import linli.cli.client.ApiException;
import linli.cli.cluster.Cluster;
import linli.cli.console.SmsFiles;
import linli.system.harness.Eventually;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.Sessions;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Redis is restored from a backup that is older than some writes of every kind. None of them may be undone. */
@SystemTest
@Order(Integer.MAX_VALUE - 1)
class RestoreIT {
    @Test
    void whatWasWrittenSinceTheBackupStillHolds(Cluster cluster, Town town) throws IOException {
        ApiClient admin = town.admin().api();
        Merchant seller = town.newMerchant();
        Merchant heir = town.newMerchant();
        Merchant demoted = town.newMerchant();
        Person leaver = town.newBuyer();
        Person regular = town.newBuyer();
        Person barred = town.newBuyer();
        Sale withdrawn = heir.openSale(0);
        Sale swapped = heir.openSale(1);
        String dead = leaver.buy(swapped);
        String phone = "" + ThreadLocalRandom.current().nextLong(13_000_000_000L, 20_000_000_000L);
        town.visitor().post("/user/code?phone=" + phone).data();
        var login = Map.of(
                "phone", phone, "code", new SmsFiles(cluster).lastCode(phone).orElseThrow());
        String shop = "/shop/" + seller.shopId();
        assertThat(streakOf(regular)).isZero();
        regular.api().put("/follow/" + heir.person().id() + "/true", Map.of()).data();
        String feed = "/blog/of/follow?lastId=" + Long.MAX_VALUE;
        regular.api().get(feed).data();
        // Until the outbox's second eviction has passed, a read may leave nothing in Redis.
        Eventually.await("the shop to stay cached")
                .during(Duration.ofMillis(500))
                .until(() -> {
                    boolean cached = cluster.redis("exists", "cache:{shop}:" + seller.shopId())
                            .equals("1");
                    return admin.get(shop).success() && cached;
                });

        var backup = OldRedis.take(cluster);
        admin.put("/shop", Map.of("id", seller.shopId(), "name", "易主之后")).data();
        admin.put(shop + "/owner", Map.of("userId", heir.person().id())).data();
        admin.put("/user/" + demoted.person().id() + "/role", Map.of("role", "USER"))
                .data();
        heir.api().post("/voucher/" + withdrawn.id() + "/withdraw").data();
        leaver.api().post("/voucher-order/" + dead + "/cancel").data();
        String live = regular.buy(swapped);
        cluster.sql("INSERT INTO linli_order.sale_expiry VALUES (%d, %d, 3)".formatted(swapped.id(), barred.id()));
        leaver.api().post("/user/logout").data();
        regular.api().post("/user/sign").data();
        town.visitor().post("/user/login", login).data();
        heir.api()
                .post("/blog", Map.of("shopId", heir.shopId(), "title", "新笔记", "content", "再来"))
                .data();
        Eventually.await("the push").until(() -> regular.api().get(feed).body().contains("新笔记"));
        // Or a fact that is still on its way would mend the cache.
        Eventually.await("the outboxes")
                .during(Duration.ofMillis(500))
                .until(() ->
                        cluster.sql("SELECT COUNT(*) FROM linli_shop.outbox").equals("0"));
        backup.restore();

        // A look at Redis itself, since asking would use the code up.
        Eventually.await("the used code to go")
                .until(() -> cluster.redis("exists", "sms-code:" + phone).equals("0"));
        Eventually.await("the ended session to go")
                .until(() ->
                        cluster.redis("exists", Sessions.keyOf(leaver.token())).equals("0"));
        // For longer than any process trusts its own memory.
        Eventually.await("every write to hold")
                .ignoreException(ApiException.class)
                .during(Duration.ofMillis(2200))
                .untilAsserted(() -> {
                    assertThat(town.visitor().get(shop).data().path("name").asString())
                            .isEqualTo("易主之后");
                    assertThat(seller.api().get(shop + "/uv").status()).isEqualTo(403);
                    assertThat(demoted.api()
                                    .get("/shop/" + demoted.shopId() + "/uv")
                                    .status())
                            .isEqualTo(403);
                    assertThat(leaver.api().get("/user/me").status()).isEqualTo(401);
                    assertThat(streakOf(regular)).isOne();
                    assertThat(regular.api().get(feed).body()).contains("新笔记");
                    assertThat(regular.claim(withdrawn).code()).isEqualTo("WITHDRAWN");
                    assertThat(regular.claim(swapped).json().path("orderId").asString(""))
                            .isEqualTo(live);
                    assertThat(barred.claim(swapped).code()).isEqualTo("BARRED");
                });
        assertThat(town.visitor().post("/user/login", login).code()).isEqualTo("WRONG_CODE");
    }

    private static int streakOf(Person person) {
        return person.api().get("/user/sign/count").data().asInt();
    }
}
