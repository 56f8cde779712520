package linli.system.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.Eventually;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.Sale;
import linli.system.harness.Sessions;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Identity comes only from a token that the gateway verified, and every call checks role and ownership. */
@SystemTest
class IdentityIT {
    private static final String CALLER = "Linli-Caller";
    private static final String SECRET = "Linli-Secret";

    private final Cluster cluster;
    private final Town town;

    IdentityIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
    }

    @Test
    void theGatewayIgnoresAnIdentityHeaderEvenBesideTheSecret() {
        Person buyer = town.newBuyer();
        ApiClient pretender =
                town.visitor().with(CALLER, town.admin().id() + ":ADMIN").with(SECRET, cluster.secret());

        assertThat(pretender.get("/user/me").status()).isEqualTo(401);
        assertThat(pretender.as(buyer.token()).get("/user/me").data().path("id").asLong())
                .isEqualTo(buyer.id());
        assertThat(pretender.as(buyer.token()).get("/audit/sales").status()).isEqualTo(403);
    }

    @ParameterizedTest
    @CsvSource({
        "user-service, /user/sign/month",
        "shop-service, /shop/1",
        "voucher-service, /audit/sales",
        "order-service, /internal/ledger/1/count"
    })
    void aServicesPortTakesNoIdentityWithoutTheSecret(String service, String path) {
        Person admin = town.admin();
        ApiClient direct =
                ApiClient.at(cluster.serviceUrl(service)).as(admin.token()).with(CALLER, admin.id() + ":ADMIN");

        assertThat(direct.get(path).status()).isEqualTo(401);
        assertThat(direct.with(SECRET, "guess").get(path).status()).isEqualTo(401);
        assertThat(direct.with(SECRET, cluster.secret()).get(path).status()).isIn(200, 404);
    }

    @Test
    void aTokenCountsBareOrAsBearerAndOnlyForItsOwnRequest() {
        String token = town.newBuyer().token();

        // The client keeps its connections, so each of these follows a logged-in request on the same one.
        for (ApiClient stranger : List.of(
                town.visitor(),
                town.visitor().as("0".repeat(32)),
                town.visitor().as("Bearer"))) {
            assertThat(town.visitor().as(token).get("/user/me").status()).isEqualTo(200);
            assertThat(town.visitor().as("Bearer " + token).get("/user/me").status())
                    .isEqualTo(200);
            assertThat(stranger.get("/user/me")).returns(401, Reply::status).returns("UNAUTHENTICATED", Reply::code);
        }
    }

    @Test
    void aRequestOnAPublicPathRenewsItsSession() {
        long shopId = town.newMerchant().shopId();
        Person buyer = town.newBuyer();
        String session = Sessions.keyOf(buyer.token());
        cluster.redis("expire", session, "600");

        buyer.api().get("/shop/" + shopId).data();

        Eventually.await("the renewal")
                .until(() -> Long.parseLong(cluster.redis("ttl", session))
                        > Duration.ofDays(1).toSeconds());
    }

    @Test
    void aSessionThatHasEndedIsNotKeptAliveByUse() {
        Person buyer = town.newBuyer();
        buyer.api().get("/user/me").data();

        cluster.redis("del", Sessions.keyOf(buyer.token()));

        Eventually.await("the refusal").until(() -> buyer.api().get("/user/me").status() == 401);
    }

    @Test
    void eachCallAdmitsExactlyThoseWhoMayMakeIt() {
        Sale sale = town.openSale(10);
        Merchant owner = sale.merchant();
        Person buyer = town.newBuyer();
        String orderId = buyer.buy(sale);
        long somebody = town.newBuyer().id();
        List<ApiClient> callers = List.of(
                town.visitor(),
                buyer.api(),
                town.newMerchant().api(),
                owner.api(),
                town.admin().api());

        // A visitor, the buyer, another shop's merchant, this shop's merchant, an admin.
        assertStatuses(callers, api -> api.get("/shop/" + owner.shopId()), 200, 200, 200, 200, 200);
        assertStatuses(callers, api -> api.get("/voucher/list/" + owner.shopId()), 200, 200, 200, 200, 200);
        assertStatuses(callers, api -> api.get("/user/me"), 401, 200, 200, 200, 200);
        assertStatuses(callers, api -> api.post("/shop", Town.shopRequest()), 401, 403, 200, 200, 200);
        assertStatuses(callers, api -> api.post("/voucher/seckill", owner.saleRequest(1)), 401, 403, 403, 200, 200);
        assertStatuses(callers, api -> api.get("/voucher/" + sale.id() + "/audit"), 401, 403, 403, 200, 200);
        assertStatuses(callers, api -> api.get("/voucher-order/of/voucher/" + sale.id()), 401, 403, 403, 200, 200);
        assertStatuses(callers, api -> api.get("/voucher-order/" + orderId), 401, 200, 404, 200, 200);
        assertStatuses(callers, api -> api.get("/audit/sales?size=1"), 401, 403, 403, 403, 200);
        assertStatuses(
                callers,
                api -> api.put("/user/" + somebody + "/role", Map.of("role", "MERCHANT")),
                401,
                403,
                403,
                403,
                200);
        assertThat(town.visitor().post(sale.claimPath()).status()).isEqualTo(401);
        assertThat(owner.api().get("/voucher/list/" + owner.shopId()).data())
                .as("the sales that were allowed")
                .hasSize(3);
    }

    @Test
    void aDemotedMerchantLosesTheirRightsInTheSessionThatIsOpen() {
        Sale sale = town.openSale(1);
        sale.audit().data();

        town.admin()
                .api()
                .put("/user/" + sale.merchant().person().id() + "/role", Map.of("role", "USER"))
                .data();

        Eventually.await("the refusal").until(() -> sale.audit().status() == 403);
    }

    private static void assertStatuses(List<ApiClient> callers, Function<ApiClient, Reply> call, Integer... statuses) {
        List<Reply> replies = callers.stream().map(call).toList();
        assertThat(replies)
                .as(replies.getFirst().request())
                .extracting(Reply::status)
                .containsExactly(statuses);
    }
}
