package linli.system.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.account.Applicant;
import linli.system.deployment.Programs;
import linli.system.deployment.Seaweed;
import linli.system.harness.Eventually;
import linli.system.harness.Person;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a real SeaweedFS, which checks signatures. */
@SystemTest
@Tag("slow")
class S3IT {
    private static final String IDENTITIES = """
            {"identities": [{"name": "linli", "actions": ["Admin", "Read", "Write"],
              "credentials": [{"accessKey": "test-key", "secretKey": "test-secret"}]}]}""";

    private final Programs programs;

    S3IT(Cluster cluster) {
        programs = new Programs(cluster.home().resolve("logs"));
    }

    @Test
    void picturesAreKeptInTheBucketAndItsOutageIsA503(Cluster cluster, Town town, @TempDir Path data) throws Exception {
        Seaweed seaweed = startSeaweed(data);
        URI endpoint = seaweed.url();
        cluster.restart(
                "feed-service",
                Map.of(
                        "LINLI_IMAGES_S3_ENDPOINT", endpoint.toString(),
                        "LINLI_IMAGES_S3_BUCKET", "pictures",
                        "LINLI_IMAGES_S3_ACCESSKEY", "test-key",
                        "LINLI_IMAGES_S3_SECRETKEY", "test-secret"));
        ApiClient author = town.newBuyer().api();
        byte[] picture = Uploads.picture("png", 1500);

        String name = Eventually.await("the store's first write")
                .until(() -> Uploads.send(author, picture), Reply::success)
                .data()
                .asString();

        assertThat(Uploads.fetch(cluster, "/imgs" + name).body()).isEqualTo(picture);
        assertThat(cluster.home().resolve("images" + name)).doesNotExist();
        assertThat(ApiClient.at(endpoint).get("/pictures" + name).status()).isEqualTo(403);

        author.delete("/upload/blog?name=" + name).data();
        assertThat(Uploads.fetch(cluster, "/imgs" + name).statusCode()).isEqualTo(404);

        assertALicenceGoesPrivate(cluster, town);

        seaweed.process().destroyForcibly().waitFor();
        assertThat(Uploads.send(author, picture).code()).isEqualTo("UNAVAILABLE");
        assertThat(Uploads.fetch(cluster, "/imgs" + name).statusCode()).isEqualTo(503);
    }

    @AfterEach
    void forgetTheStore(Cluster cluster) {
        cluster.stop("feed-service");
        programs.close();
    }

    /** The second application moves a picture that has been moved already. */
    private static void assertALicenceGoesPrivate(Cluster cluster, Town town) {
        var applicant = Applicant.in(town);
        Person admin = town.admin();
        ApiClient gateway = ApiClient.at(cluster.url());
        String licence = gateway.get(applicant.licence()).body();

        admin.api().post(applicant.apply() + "/reject", Map.of("reason", "再核对")).data();
        applicant.apply();

        assertThat(gateway.get(applicant.licence()).status()).isEqualTo(404);
        assertThat(gateway.as(admin.token()).get(applicant.licence()).body()).isEqualTo(licence);
    }

    private Seaweed startSeaweed(Path data) throws IOException {
        var command = List.of(
                Programs.installed("s3", "weed"),
                "server",
                "-ip=127.0.0.1",
                "-ip.bind=127.0.0.1",
                "-master.telemetry=false",
                "-master.volumeSizeLimitMB=64",
                "-volume.max=20",
                "-s3",
                "-s3.port.iceberg=0",
                "-s3.config=" + Files.writeString(data.resolve("identities.json"), IDENTITIES));
        return Seaweed.start(programs, data, command, Map.of());
    }
}
