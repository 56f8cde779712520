package linli.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Endpoint;
import linli.system.harness.Claims;
import linli.system.harness.Merchant;
import linli.system.harness.Person;
import linli.system.harness.PrivateCluster;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The backup that the manual describes, restored onto new servers with new secrets. */
@SystemTest
@Tag("slow")
class BackupIT {
    @Test
    void aDumpOfMySqlAloneBringsASaleAndItsMoneyBack(Cluster cluster, Town town) throws IOException {
        Sale sale = town.openSale(10);
        Person payer = town.newBuyer();
        long payerId = payer.id();
        String paid = payer.buy(sale);
        town.admin()
                .api()
                .with("Idempotency-Key", UUID.randomUUID().toString())
                .post("/wallet/credit", Map.of("userId", payerId, "amount", 10_000))
                .data();
        payer.api()
                .post("/voucher-order/" + paid + "/pay", Map.of("payType", 1))
                .data();
        town.newBuyers(2).forEach(buyer -> buyer.buy(sale));
        Path dump = dump(cluster);
        town.newBuyer().buy(sale);

        try (var fresh = PrivateCluster.named("restored cluster")) {
            Cluster restored = fresh.cluster();
            restored.start("mysql");
            Programs.output(restored.sqlClient(List.of()).redirectInput(dump.toFile()));
            restored.up(1);

            var after = new Town(restored);
            assertThat(after.holderOf(payer.token()).api().get("/user/me").status())
                    .isEqualTo(401);
            assertThat(after.visitor().get("/shop/" + sale.merchant().shopId()).status())
                    .isEqualTo(200);
            assertThat(after.newBuyers(12).stream().map(buyer -> buyer.claimUntilAnswered(sale)))
                    .filteredOn(Claims::won)
                    .hasSize(7);
            new Sale(
                            sale.id(),
                            sale.stock(),
                            new Merchant(after.admin(), sale.merchant().shopId()))
                    .awaitCleanAudit(10);
            assertThat(restored.sql(
                            "SELECT status, balance FROM linli_order.voucher_order JOIN linli_order.wallet USING (user_id) WHERE id = "
                                    + paid))
                    .isEqualTo("PAID\t2000");
        }
    }

    private static Path dump(Cluster cluster) throws IOException {
        Matcher manual = Pattern.compile("mysqldump (--[^>]+?)'? *>")
                .matcher(Files.readString(cluster.root().resolve("docs/deployment.md"))
                        .replace("\\\n", " "));
        assertThat(manual.find()).isTrue();
        Endpoint mysql = cluster.mysqlEndpoint();
        Path dump = cluster.home().resolve("backup.sql");
        var command = new ArrayList<>(List.of(
                cluster.tool("mysqldump").toString(),
                "--no-defaults",
                "--host=" + mysql.host(),
                "--port=" + mysql.port(),
                "--user=" + mysql.user(),
                "--result-file=" + dump));
        command.addAll(List.of(manual.group(1).split("\\s+", -1)));
        var mysqldump = new ProcessBuilder(command);
        mysqldump.environment().put("MYSQL_PWD", mysql.password());
        Programs.output(mysqldump);
        return dump;
    }
}
