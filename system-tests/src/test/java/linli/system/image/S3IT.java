package linli.system.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import linli.cli.client.ApiClient;
import linli.cli.client.Reply;
import linli.cli.cluster.Cluster;
import linli.system.harness.Eventually;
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

    private Process seaweed;

    @Test
    void picturesAreKeptInTheBucketAndItsOutageIsA503(Cluster cluster, Town town, @TempDir Path data) throws Exception {
        URI endpoint = startSeaweed(cluster, data);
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

        seaweed.destroyForcibly().waitFor();
        assertThat(Uploads.send(author, picture).code()).isEqualTo("UNAVAILABLE");
        assertThat(Uploads.fetch(cluster, "/imgs" + name).statusCode()).isEqualTo(503);
    }

    @AfterEach
    void forgetTheStore(Cluster cluster) throws InterruptedException {
        cluster.stop("feed-service");
        if (seaweed != null) {
            seaweed.destroyForcibly().waitFor();
        }
    }

    /** It makes the bucket on an admin's first write. */
    private URI startSeaweed(Cluster cluster, Path data) throws IOException {
        Process install = new ProcessBuilder(
                        "sh", cluster.root().resolve("deploy/conda/install").toString(), "s3")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        int port = freePort();
        var command = new ArrayList<>(List.of(
                install.inputReader().readLine() + "/bin/weed",
                "server",
                "-dir=" + data,
                "-ip=127.0.0.1",
                "-ip.bind=127.0.0.1",
                "-master.telemetry=false",
                "-master.volumeSizeLimitMB=64",
                "-volume.max=20",
                "-s3",
                "-s3.ip.bind=127.0.0.1",
                "-s3.port=" + port,
                "-s3.port.iceberg=0",
                "-s3.config=" + Files.writeString(data.resolve("identities.json"), IDENTITIES)));
        for (String listener : List.of(
                "master.port",
                "master.port.grpc",
                "volume.port",
                "volume.port.grpc",
                "filer.port",
                "filer.port.grpc",
                "s3.port.grpc")) {
            command.add("-" + listener + "=" + freePort());
        }
        seaweed = new ProcessBuilder(command)
                .directory(data.toFile())
                .redirectErrorStream(true)
                .redirectOutput(cluster.home().resolve("logs/seaweedfs.log").toFile())
                .start();
        return URI.create("http://127.0.0.1:" + port);
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
