package linli.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import linli.system.harness.Cli;
import linli.system.harness.Eventually;
import linli.system.harness.PrivateCluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real kube-apiserver judges the overlays: their fields, and the restricted Pod Security level. */
@Tag("slow")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class ApiServerIT {
    private static final String TOKEN = UUID.randomUUID().toString();

    @TempDir
    private static Path folder;

    private static Programs programs;
    private static int port;

    @BeforeAll
    static void startTheServer() throws IOException, GeneralSecurityException {
        programs = new Programs(Path.of("target", "kubernetes", "logs"));
        String etcd = "http://127.0.0.1:" + Programs.freePort();
        programs.start(
                "etcd",
                new ProcessBuilder(
                        Programs.installed("deployment", "etcd"),
                        "--data-dir=" + folder.resolve("etcd"),
                        "--listen-client-urls=" + etcd,
                        "--advertise-client-urls=" + etcd,
                        "--listen-peer-urls=http://127.0.0.1:" + Programs.freePort()));
        Path key = Files.writeString(folder.resolve("accounts.key"), newKey());
        port = Programs.freePort();
        programs.start(
                "kube-apiserver",
                new ProcessBuilder(
                        Programs.installed("deployment", "kube-apiserver"),
                        "--etcd-servers=" + etcd,
                        "--bind-address=127.0.0.1",
                        "--advertise-address=127.0.0.1",
                        "--endpoint-reconciler-type=none",
                        "--secure-port=" + port,
                        "--cert-dir=" + folder,
                        "--token-auth-file=" + Files.writeString(folder.resolve("tokens"), TOKEN + ",test,test\n"),
                        "--service-cluster-ip-range=10.96.0.0/24",
                        "--service-account-issuer=https://127.0.0.1",
                        "--service-account-key-file=" + key,
                        "--service-account-signing-key-file=" + key));
        Eventually.await("kube-apiserver")
                .atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofSeconds(2))
                .until(() -> Cli.resultOf(kubectl("get", "--raw=/readyz")).exitCode() == 0);
        Programs.output(kubectl("apply", "--filename=deploy/kubernetes/base/namespace.yaml"));
    }

    @AfterAll
    static void stopTheServer() {
        programs.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"trial", "production"})
    void anOverlayIsAdmittedWithoutAWarning(String overlay) {
        assertThat(Programs.output(dryRun("--kustomize=deploy/kubernetes/" + overlay))
                        .lines())
                .hasSameSizeAs(Overlay.render(overlay).objects());
    }

    @Test
    void aWrongFieldOrARootPodWouldNotBe() throws IOException {
        String gateway =
                Overlay.render("production").find("Deployment", "gateway").toString();

        assertThat(refusalOf(gateway.replace("\"livenessProbe\"", "\"lifeProbe\"")))
                .contains("unknown field");
        assertThat(refusalOf(gateway.replace("\"runAsNonRoot\":true", "\"runAsNonRoot\":false")))
                .contains("PodSecurity");
    }

    private static String refusalOf(String object) throws IOException {
        Cli.Result result =
                Cli.resultOf(dryRun("--filename=" + Files.writeString(folder.resolve("wrong.json"), object)));
        assertThat(result.exitCode()).isNotZero();
        return result.err();
    }

    private static ProcessBuilder dryRun(String source) {
        return kubectl("apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", source);
    }

    /** It reads no kubeconfig, so it cannot reach a cluster of the user's. */
    private static ProcessBuilder kubectl(String... arguments) {
        var command = new ArrayList<>(List.of(
                Programs.installed("deployment", "kubectl"),
                "--kubeconfig=/dev/null",
                "--cache-dir=" + folder.resolve("cache"),
                "--server=https://127.0.0.1:" + port,
                "--certificate-authority=" + folder.resolve("apiserver.crt"),
                "--token=" + TOKEN));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(PrivateCluster.ROOT.toFile());
    }

    private static String newKey() throws GeneralSecurityException {
        byte[] key = KeyPairGenerator.getInstance("RSA")
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                .formatted("PRIVATE KEY", Base64.getMimeEncoder().encodeToString(key));
    }
}
