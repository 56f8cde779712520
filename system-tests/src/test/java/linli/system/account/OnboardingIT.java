package linli.system.account;

import static linli.system.harness.Eventually.withinTwoSeconds;
import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@SystemTest
class OnboardingIT {
    private static final Map<String, String> BLURRED = Map.of("reason", "照片不清晰");

    private final Cluster cluster;
    private final Town town;
    private final ApiClient admin;
    private final Applicant applicant;
    private final long userId;

    OnboardingIT(Cluster cluster, Town town) {
        this.cluster = cluster;
        this.town = town;
        this.admin = town.admin().api();
        this.applicant = Applicant.in(town);
        this.userId = applicant.person().id();
    }

    @Test
    void approvalMakesAMerchantInTheOpenSessionAndListsThem() {
        String application = applicant.apply();
        assertRefused(applicant.api().post("/shop", Town.shopRequest()), 403, "FORBIDDEN");
        JsonNode pending =
                admin.get("/merchant/applications?status=PENDING").data().path(0);
        assertThat(pending.path("userId").asLong()).isEqualTo(userId);
        assertThat(pending.path("licenceImage").asString()).isEqualTo(applicant.licence());

        admin.post(application + "/approve").data();

        withinTwoSeconds(
                "a shop of their own",
                () -> applicant.api().post("/shop", Town.shopRequest()).success());
        assertThat(statuses()).containsExactly("APPROVED");
        assertThat(admin.get("/merchant/applications?status=PENDING").data().findValuesAsString("userId"))
                .doesNotContain("" + userId);
        JsonNode merchant =
                admin.get("/merchants?size=1&before=" + (userId + 1)).data().path(0);
        assertThat(merchant.path("id").asLong()).isEqualTo(userId);
        assertThat(merchant.path("name").asString()).isEqualTo("桥西餐饮");
        assertRefused(applicant.tryToApply(), 409, "ALREADY_MERCHANT");
    }

    @Test
    void rejectionNeedsAReasonWhichTheApplicantSeesBeforeApplyingAgain() {
        String application = applicant.apply();
        assertRefused(admin.post(application + "/reject"), 400, "INVALID_REASON");
        assertRefused(admin.post(application + "/reject", Map.of("reason", "　")), 400, "INVALID_REASON");

        admin.post(application + "/reject", BLURRED).data();

        assertThat(applicant.applications().getFirst().path("reason").asString())
                .isEqualTo("照片不清晰");
        assertRefused(admin.post(application + "/approve"), 409, "APPLICATION_DECIDED");
        assertThat(role()).isEqualTo("USER");
        applicant.apply();
        assertThat(statuses()).containsExactly("PENDING", "REJECTED");
    }

    @Test
    void approvalLeavesAnAdminAnAdmin() {
        String application = applicant.apply();
        admin.put("/user/" + userId + "/role", Map.of("role", "ADMIN")).data();

        admin.post(application + "/approve", Map.of("reason", "已核对")).data();

        assertThat(role()).isEqualTo("ADMIN");
    }

    @Test
    void anOldApprovalCannotGiveTheRoleBack() {
        String application = applicant.apply();
        admin.post(application + "/approve").data();
        admin.put("/user/" + userId + "/role", Map.of("role", "USER")).data();

        assertRefused(admin.post(application + "/approve"), 409, "APPLICATION_DECIDED");
        assertThat(role()).isEqualTo("USER");
    }

    @Test
    void ofSeveralSubmitsAtOnceOneIsTaken() {
        var second = Applicant.of(applicant.person());

        var replies = AtOnce.each(List.of(applicant, second, applicant, second), Applicant::tryToApply);

        assertThat(replies).filteredOn(Reply::success).hasSize(1);
        assertThat(replies)
                .filteredOn(reply -> reply.code().equals("APPLICATION_PENDING"))
                .hasSize(3);
        assertThat(statuses()).containsExactly("PENDING");
    }

    @Test
    void aRepeatWhoseFirstAnswerWasLostGetsTheSameApplication() {
        ApiClient keyed = applicant.api().with("Idempotency-Key", "apply");
        JsonNode id = keyed.post("/merchant/applications", applicant.form()).data();
        cluster.sql("UPDATE linli_user.idempotency SET answer = NULL, held_until = NULL WHERE user_id = " + userId);

        assertThat(keyed.post("/merchant/applications", applicant.form()).data())
                .isEqualTo(id);
    }

    @Test
    void ofTwoAdminsWhoDecideAtOnceOneWinsAndTheRoleAgrees() {
        for (int round = 0; round < 3; round++) {
            var another = Applicant.in(town);
            String application = another.apply();

            var replies = AtOnce.each(List.of("/approve", "/reject"), step -> admin.post(application + step, BLURRED));

            assertThat(replies).extracting(Reply::code).containsExactlyInAnyOrder("", "APPLICATION_DECIDED");
            assertThat(cluster.sql("SELECT CONCAT(status, ' ', role) FROM linli_user.merchant_application"
                                    + " JOIN linli_user.user ON user.id = user_id WHERE user_id = "
                                    + another.person().id())
                            .strip())
                    .isEqualTo(replies.getFirst().success() ? "APPROVED MERCHANT" : "REJECTED USER");
        }
    }

    @Test
    void onlyAdminsListAndDecide() {
        String application = applicant.apply();
        var merchant = town.newMerchant().api();

        for (ApiClient other : List.of(applicant.api(), merchant)) {
            assertThat(callsOfAdmins(other, application)).allSatisfy(it -> assertRefused(it, 403, "FORBIDDEN"));
        }
        assertThat(callsOfAdmins(town.visitor(), application))
                .allSatisfy(it -> assertRefused(it, 401, "UNAUTHENTICATED"));
        assertThat(merchant.get("/merchant/applications/of/me").data()).isEmpty();
        assertThat(statuses()).containsExactly("PENDING");
    }

    @Test
    void whatDoesNotExistIsRefused() {
        assertRefused(admin.post("/merchant/applications/0/approve"), 404, "APPLICATION_NOT_FOUND");
        assertRefused(admin.post("/merchant/applications/0/reject", BLURRED), 404, "APPLICATION_NOT_FOUND");
        assertRefused(admin.get("/merchant/applications?status=LOST"), 400, "INVALID_STATUS");
        for (String field : applicant.form().keySet()) {
            var form = applicant.form();
            form.remove(field);
            assertThat(applicant
                            .api()
                            .post("/merchant/applications", form)
                            .json()
                            .path("field")
                            .asString(""))
                    .isEqualTo(field);
        }
        assertThat(statuses()).isEmpty();
    }

    private static Stream<Reply> callsOfAdmins(ApiClient api, String application) {
        return Stream.of(
                api.get("/merchants"),
                api.get("/merchant/applications"),
                api.post(application + "/approve"),
                api.post(application + "/reject", BLURRED));
    }

    private List<String> statuses() {
        return applicant.applications().stream()
                .map(it -> it.path("status").asString())
                .toList();
    }

    private String role() {
        return cluster.sql("SELECT role FROM linli_user.user WHERE id = " + userId)
                .strip();
    }
}
