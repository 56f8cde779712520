package linli.system.takeover;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import linli.cli.audit.Auditor;
import linli.system.harness.Cli;
import linli.system.harness.PrivateCluster;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole installation into a new cluster. The time is printed and not judged. */
@Tag("slow")
class LargeImportIT {
    private final LargeDump dump = new LargeDump(Integer.getInteger("linli.import.rows", 1_000_000));

    @Test
    void aMillionRowsPassThroughASmallHeap(@TempDir Path folder) throws Exception {
        Path file = dump.writeTo(folder.resolve("large.sql"));
        try (var fresh = PrivateCluster.named("import cluster")) {
            var cluster = fresh.cluster();
            cluster.up(1);
            var town = new Town(cluster);
            var began = Instant.now();

            Cli.Result result =
                    Cli.on(cluster).with("JAVA_TOOL_OPTIONS", "-Xmx32m").run("import", "--dump", file.toString());

            System.out.println(result.out() + "It took " + Duration.between(began, Instant.now()));
            assertThat(result.exitCode()).as(result.err()).isZero();
            assertThat(result.out()).doesNotContain("skipped:", "changed:", "note:");
            assertThat(cluster.sql("""
                            SELECT COUNT(*) - 1 FROM linli_user.user UNION ALL SELECT COUNT(*) FROM linli_shop.shop
                            UNION ALL SELECT COUNT(*) FROM linli_feed.post UNION ALL SELECT COUNT(*) FROM linli_feed.follow
                            UNION ALL SELECT SUM(taken) FROM linli_order.sale_ledger""").lines().map(Integer::valueOf))
                    .containsExactly(dump.users(), dump.shops(), dump.posts(), dump.follows(), dump.orders());
            assertThat(town.visitor().get("/shop-type/list").data())
                    .hasSize(10)
                    .allMatch(type -> type.path("name").asString().startsWith("旧类型"));
            assertThat(town.visitor().get("/shop/of/name?name=" + dump.shops()).data())
                    .hasSize(1);
            assertThat(new Auditor(town.admin().api()).auditAllSales().clean()).isTrue();
        }
    }
}
