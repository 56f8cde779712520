package linli.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import linli.cli.client.ApiClient;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Layout;
import linli.system.cli.UnreliableProxy.Fault;
import linli.system.harness.Cli;
import linli.system.harness.OwnCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The demo data arrives whole and once, whatever becomes of the answers or of the command. */
@Tag("slow")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class SeedingIT {
    @RegisterExtension
    static final OwnCluster OWN = new OwnCluster("seeding cluster", Layout.SINGLE, 1);

    private static final List<String> KILLED_AT = List.of(
            "PUT /user/password",
            "POST /wallet/credit",
            "POST /shop",
            "POST /voucher",
            "POST /voucher-order/N/pay",
            "POST /blog/N/comments");
    private static final List<Fault> FIRST_CALLS = List.of(Fault.REFUSED, Fault.UNKNOWN, Fault.CUT, Fault.LATE);

    private final Cluster cluster = OWN.cluster();
    private final Map<String, Integer> calls = new ConcurrentHashMap<>();
    private final Set<String> killedAt = ConcurrentHashMap.newKeySet();

    @TempDir
    private Path home;

    @Test
    void lostAnswersLateWritesAndKillsLeaveEverythingOnce() throws IOException {
        Cli.Result demo = demo(this::spoil);
        for (int kills = 1; killedAt.size() == kills && demo.exitCode() != 0; kills++) {
            demo = demo(this::spoil);
        }

        assertThat(demo.exitCode()).as(demo.err()).isZero();
        assertThat(demo.out()).contains("10 of 30 buyers won");
        assertThat(killedAt).containsExactlyInAnyOrderElementsOf(KILLED_AT);
        assertEverythingOnce(1);
        assertTheLoginsWork(demo.out());

        Files.delete(home.resolve("settings/seeded"));
        Cli.Result again = demo(_ -> Fault.NONE);

        assertThat(again.exitCode()).as(again.err()).isZero();
        assertEverythingOnce(2);
    }

    /** The first calls of each kind meet one fault each. A kill comes while the write is still on its way. */
    private Fault spoil(String call) {
        if (KILLED_AT.contains(call) && killedAt.add(call)) {
            ProcessHandle.current()
                    .children()
                    .filter(child -> child.info().commandLine().orElse("").contains("cli-runnable.jar demo"))
                    .forEach(ProcessHandle::destroyForcibly);
            return Fault.LATE;
        }
        int earlier = calls.merge(call, 1, Integer::sum) - 1;
        return earlier < FIRST_CALLS.size() ? FIRST_CALLS.get(earlier) : Fault.NONE;
    }

    private Cli.Result demo(Function<String, Fault> faults) throws IOException {
        try (var gateway = new UnreliableProxy(cluster.url(), faults);
                var userService = new UnreliableProxy(cluster.serviceUrl("user-service"), faults)) {
            return Cli.on(cluster)
                    .with("LINLI_HOME", home)
                    .with("LINLI_URL", gateway.url())
                    .with("LINLI_USER_SERVICE_URL", userService.url())
                    .with("LINLI_SECRET_FILE", cluster.home().resolve("secrets/cluster"))
                    .run("demo", "--buyers", "30", "--stock", "10");
        }
    }

    private void assertEverythingOnce(int demos) {
        JsonNode shops = source("shops.json");
        JsonNode posts = source("posts.json");

        assertThat(count("linli_shop.shop")).isEqualTo(shops.size() + 1);
        assertThat(count("linli_voucher.voucher WHERE NOT flash")).isEqualTo(shops.size() + 1);
        assertThat(count("linli_voucher.voucher WHERE flash")).isEqualTo(total(shops, "sales") + 2 + demos);
        assertThat(count("linli_feed.post")).isEqualTo(posts.size());
        assertThat(count("linli_feed.comment")).isEqualTo(total(posts, "comments"));
        assertThat(count("linli_user.user WHERE phone IS NOT NULL")).isEqualTo(10);
        assertThat(count("linli_order.wallet_entry WHERE kind = 'CREDIT'")).isEqualTo(10);
        assertThat(count("linli_shop.shop_staff")).isEqualTo(4);
        assertThat(count("linli_user.merchant_application WHERE status = 'PENDING'"))
                .isOne();
        assertThat(cluster.sql("SELECT status FROM linli_order.voucher_order WHERE NOT flash ORDER BY status")
                        .lines())
                .containsExactly("PAID", "PAID", "PAID", "PAID", "REDEEMED", "REDEEMED", "REDEEMED", "REFUNDED");
    }

    private void assertTheLoginsWork(String printed) {
        String password = Pattern.compile("password (\\w+)")
                .matcher(printed)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        var api = ApiClient.v1(cluster.url());

        assertThat(List.of("19900000001", "19900000002", "19900000003", "19900000004"))
                .map(phone -> api.post("/user/login", Map.of("phone", phone, "password", password)))
                .map(login -> api.as(login.data().asString()).get("/user/me").data())
                .map(account -> account.path("role").asString())
                .containsExactly("USER", "MERCHANT", "ADMIN", "USER");
    }

    private int count(String rows) {
        return Integer.parseInt(cluster.sql("SELECT COUNT(*) FROM " + rows));
    }

    private static int total(JsonNode items, String list) {
        return items.valueStream().mapToInt(item -> item.path(list).size()).sum();
    }

    private static JsonNode source(String name) {
        return JsonMapper.shared().readTree(SeedingIT.class.getResourceAsStream("/linli/cli/demo/" + name));
    }
}
