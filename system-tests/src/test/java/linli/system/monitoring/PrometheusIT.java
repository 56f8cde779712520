package linli.system.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import linli.cli.client.ApiClient;
import linli.cli.client.ApiException;
import linli.cli.cluster.Cluster;
import linli.system.deployment.Programs;
import linli.system.harness.Eventually;
import linli.system.harness.PrivateCluster;
import linli.system.harness.Sale;
import linli.system.harness.SystemTest;
import linli.system.harness.Town;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** A real Prometheus scrapes the cluster with the shipped configuration, sped up. */
@SystemTest
@Tag("slow")
class PrometheusIT {
    private static final Path FILES = PrivateCluster.ROOT.resolve("deploy/monitoring");

    private final int port = Programs.freePort();
    private final ApiClient prometheus = ApiClient.at(URI.create("http://127.0.0.1:" + port + "/api/v1"));

    @Test
    void theAlertsPassTheirTests() {
        assertThat(Programs.output("deploy/monitoring/promtool", "test", "rules", "deploy/monitoring/alerts.test.yml"))
                .contains("SUCCESS");
    }

    @Test
    void everyQueryHasDataAndTheFiguresAreTrue(Cluster cluster, Town town, @TempDir Path data) throws IOException {
        List<String> auditors = List.of("order-service", "voucher-service");
        try (var programs = new Programs(cluster.home().resolve("logs"))) {
            cluster.restart(auditors, Map.of("LINLI_AUDIT_PAUSE", "1s"));
            programs.start(
                    "prometheus",
                    new ProcessBuilder(
                            Programs.installed("deployment", "prometheus"),
                            "--config.file="
                                    + Files.writeString(data.resolve("prometheus.yml"), configuration(cluster)),
                            "--storage.tsdb.path=" + data.resolve("tsdb"),
                            "--web.listen-address=127.0.0.1:" + port));
            await("sum(up)", 6);
            String refusedAtTheEdge = "sum(linli_cache_reads_total{layer='edge',cache='claims'})";
            double earlier = Eventually.await("the gateway")
                    .until(() -> valuesOf(refusedAtTheEdge), values -> !values.isEmpty())
                    .getFirst();

            Sale sale = town.openSale(10);
            town.newBuyers(30).forEach(buyer -> buyer.claimUntilAnswered(sale));
            town.visitor().get("/shop/" + sale.merchant().shopId()).data();

            await("sum(linli_claims_total{outcome=~'ORDERED|ORDER_PENDING'})", 10);
            await("sum(linli_claims_total{outcome='SOLD_OUT'}) + " + refusedAtTheEdge, earlier + 20);
            await("sum(linli_claims_judged_total{verdict='accepted'}) >= bool 10", 1);
            everyQueryHasData(town.admin().api());
            aBreachAndAStuckClaimShow(cluster, town, sale);
        } finally {
            auditors.forEach(cluster::stop);
        }
    }

    private void everyQueryHasData(ApiClient reader) throws IOException {
        var panels = JsonMapper.shared()
                .readTree(FILES.resolve("grafana/dashboard.json"))
                .findValuesAsString("expr");
        var alerted = Pattern.compile("(linli|process)_\\w+(\\{[^}]*})?")
                .matcher(Files.readString(FILES.resolve("alerts.yml")))
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(panels).isNotEmpty();
        assertThat(alerted).isNotEmpty();
        var queries = new ArrayList<>(panels);
        queries.addAll(alerted);
        for (String query : queries) {
            String overFiveMinutes = query.replace("$__rate_interval", "5m");
            Eventually.await(query).until(() -> {
                // A rate needs a rise between two scrapes.
                reader.get("/wallet");
                return valuesOf(overFiveMinutes).stream().anyMatch(Double::isFinite);
            });
        }
    }

    private void aBreachAndAStuckClaimShow(Cluster cluster, Town town, Sale sold) {
        String breaches = "max(linli_audit_breaches{books='sales'})";
        String setTaken = "UPDATE linli_order.sale_ledger SET taken = %d WHERE voucher_id = " + sold.id();
        await(breaches, 0);
        cluster.sql(setTaken.formatted(9));
        try {
            await(breaches, 1);
            await("count(ALERTS{alertname='LinliAuditBreach'})", 1);
        } finally {
            cluster.sql(setTaken.formatted(10));
        }
        await(breaches, 0);

        Sale stuck = town.openSale(1);
        cluster.stop("order-service");
        town.newBuyer().claimWithoutWaiting(stuck);
        await("max(linli_claims_in_flight)", 1);
        await("max(linli_queue_messages{queue='linli.claims'})", 1);
        await("max(linli_backlog_unseen{part='outbox of order-service'})", 1);
        await("count(ALERTS{alertname='LinliServiceDown',application='order-service'})", 1);
    }

    private static String configuration(Cluster cluster) throws IOException {
        return Pattern.compile("([\\w-]+):9090")
                .matcher(Files.readString(FILES.resolve("prometheus.yml")))
                .replaceAll(target -> cluster.managementUrl(target.group(1)).getAuthority())
                .replace("15s", "2s")
                .replace(
                        "alerts.yml",
                        JsonMapper.shared()
                                .writeValueAsString(FILES.resolve("alerts.yml").toString()));
    }

    private void await(String query, double value) {
        Eventually.await(query)
                .ignoreException(ApiException.class)
                .untilAsserted(() -> assertThat(valuesOf(query)).containsExactly(value));
    }

    private List<Double> valuesOf(String query) {
        return prometheus
                .get("/query?query=" + URLEncoder.encode(query, UTF_8))
                .json()
                .at("/data/result")
                .valueStream()
                .map(series -> Double.valueOf(series.at("/value/1").asString().replace("Inf", "Infinity")))
                .toList();
    }
}
