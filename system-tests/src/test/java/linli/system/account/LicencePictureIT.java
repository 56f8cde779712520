package linli.system.account;

import static linli.system.harness.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.AtOnce;
import linli.system.harness.Person;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Test;

@SystemTest
class LicencePictureIT {
    private final Town town;
    private final ApiClient gateway;
    private final Applicant applicant;
    private final String licence;

    LicencePictureIT(Cluster cluster, Town town) {
        this.town = town;
        this.gateway = ApiClient.at(cluster.url());
        this.applicant = Applicant.in(town);
        this.licence = applicant.licence();
    }

    @Test
    void onlyTheApplicantAndAdminsCanFetchIt() {
        String picture = gateway.get(licence).body();

        applicant.apply();

        for (Person reader : List.of(applicant.person(), town.admin())) {
            Reply reply = gateway.as(reader.token()).get(licence);
            assertThat(reply.body()).isEqualTo(picture);
            assertThat(reply.header("Cache-Control")).contains("no-store");
        }
        assertThat(List.of(
                        gateway.get(licence),
                        gateway.get(licence.replace("/blogs/", "/blogs/private/")),
                        gateway.as(town.newBuyer().token()).get(licence),
                        gateway.as(town.newMerchant().person().token()).get(licence)))
                .extracting(Reply::status)
                .containsOnly(404);
    }

    @Test
    void nobodyCanDeleteItOrShowItInPublic() {
        applicant.apply();

        for (Person person : List.of(applicant.person(), town.admin())) {
            assertRefused(person.api().delete("/upload/blog?name=" + licence), 409, "IMAGE_IN_USE");
        }
        assertRefused(applicant.api().put("/user/me", Map.of("icon", licence)), 400, "INVALID_ICON");
        assertThat(gateway.as(applicant.person().token()).get(licence).status()).isEqualTo(200);
    }

    @Test
    void itMustBeTheApplicantsOwnUpload() {
        Person other = town.newBuyer();
        var deleted = Applicant.of(other);
        other.api().delete("/upload/blog?name=" + deleted.licence()).data();

        for (String address :
                List.of(licence, deleted.licence(), "/imgs/shops/food-day.svg", "https://a.example/a.png")) {
            assertRefused(new Applicant(other, address).tryToApply(), 400, "INVALID_LICENCE_IMAGE");
        }
        assertThat(gateway.get(licence).status()).isEqualTo(200);
    }

    @Test
    void applyingCannotHideAPictureThatAShopOrAPostShows() {
        var merchant = town.newMerchant();
        var inAPost = Applicant.of(applicant.person());
        merchant.api()
                .put("/shop", Map.of("id", merchant.shopId(), "images", licence))
                .data();
        applicant
                .api()
                .post(
                        "/blog",
                        Map.of(
                                "shopId",
                                merchant.shopId(),
                                "title",
                                "好吃",
                                "content",
                                "再来",
                                "images",
                                inAPost.licence()))
                .data();

        for (Applicant attempt : List.of(applicant, inAPost)) {
            assertRefused(attempt.tryToApply(), 400, "INVALID_LICENCE_IMAGE");
            assertThat(gateway.get(attempt.licence()).status()).isEqualTo(200);
        }
    }

    @Test
    void aRefusedApplicationLeavesItsPicturePublic() {
        Applicant.of(applicant.person()).apply();

        assertRefused(applicant.tryToApply(), 409, "APPLICATION_PENDING");
        assertThat(gateway.get(licence).status()).isEqualTo(200);
    }

    @Test
    void ofAnApplicationAndAPublicSaveThatRaceExactlyOneSucceeds() {
        for (int round = 0; round < 5; round++) {
            var racer = Applicant.in(town);

            var replies = AtOnce.each(
                    List.of(true, false),
                    shows -> shows ? racer.api().put("/user/me", Map.of("icon", racer.licence())) : racer.tryToApply());

            assertThat(replies).filteredOn(Reply::success).hasSize(1);
            assertThat(gateway.get(racer.licence()).status())
                    .isEqualTo(replies.getFirst().success() ? 200 : 404);
        }
    }
}
