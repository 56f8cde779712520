package linli.cli.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import linli.cli.client.ApiClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AuditorTest {

    private final Map<String, String> dataByAddress = new ConcurrentHashMap<>();
    private final AtomicInteger outages = new AtomicInteger();
    private HttpServer server;
    private Auditor auditor;

    @BeforeEach
    void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/", exchange -> {
            try (exchange) {
                String data =
                        dataByAddress.getOrDefault(exchange.getRequestURI().toString(), "[]");
                if (outages.getAndDecrement() > 0) {
                    exchange.sendResponseHeaders(503, 0);
                    exchange.getResponseBody().write("{\"success\":false,\"code\":\"UNAVAILABLE\"}".getBytes(UTF_8));
                    return;
                }
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(("{\"success\":true,\"data\":" + data + "}").getBytes(UTF_8));
            }
        });
        server.start();
        dataByAddress.put("/audit/wallets?after=0", "{\"checked\":2,\"breaches\":[]}");
        dataByAddress.put("/audit/payments?after=0", "{\"checked\":3,\"breaches\":[]}");
        var url = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
        auditor = new Auditor(ApiClient.at(url), Duration.ofMillis(300));
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void aMismatchThatPassesIsNoBreach() throws InterruptedException {
        page(0, sale(1, 3, false, ""));
        dataByAddress.put("/voucher/1/audit", sale(1, 0, true, ""));

        AuditReport report = auditor.auditAllSales();

        assertThat(report.clean()).isTrue();
        assertThat(report.render()).contains("Audit clean: 1 of 1 sales");
    }

    @Test
    void aSaleThatIsBeingLoadedIsAskedForAgain() throws InterruptedException {
        page(0, sale(1, 0, true, ""));
        outages.set(1);

        var patient = new Auditor(ApiClient.at(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort())));

        assertThat(patient.auditAllSales().render()).contains("Audit clean: 1 of 1 sales");
    }

    @Test
    void aFaultThatLastsIsABreachOnWhateverPage() throws InterruptedException {
        page(0, sale(1, 0, true, ""));
        page(1, sale(2, 0, false, "\"oversold\""));
        dataByAddress.put("/voucher/2/audit", sale(2, 0, false, "\"oversold\""));

        AuditReport report = auditor.auditAllSales();

        assertThat(report.clean()).isFalse();
        assertThat(report.render()).contains("BREACH: oversold", "Audit FAILED: 1 of 2 sales");
    }

    @Test
    void aClaimThatNeverGetsItsVerdictIsABreach() throws InterruptedException {
        page(0, sale(1, 2, true, ""));
        dataByAddress.put("/voucher/1/audit", sale(1, 2, true, ""));

        assertThat(auditor.auditAllSales().render()).contains("BREACH: claims still without a verdict: 2");
    }

    @Test
    void anOldSaleIsListedOnlyWhenInBreach() throws InterruptedException {
        for (int id = 101; id <= 110; id++) {
            page(id == 101 ? 0 : id - 1, sale(id, 0, id != 101, ""));
        }
        dataByAddress.put("/voucher/101/audit", sale(101, 0, false, ""));

        assertThat(auditor.auditAllSales().render()).contains(" 101 ", " 110 ").doesNotContain(" 102 ");
    }

    @Test
    void aSaleWithOrdersIsListedBeforeNewerOnesWithout() {
        var sales = LongStream.rangeClosed(101, 110)
                .mapToObj(id -> new SaleAudit(id, 1, id == 101 ? 0 : 1, 0, id == 101 ? 1 : 0, List.of()))
                .toList();

        assertThat(new AuditReport(sales, new MoneyAudit(0, 0, List.of())).render())
                .contains(" 101 ", " 110 ")
                .doesNotContain(" 102 ");
    }

    @Test
    void aBreachOfTheMoneyOnALaterPageFailsTheAuditEvenWithoutSales() throws InterruptedException {
        dataByAddress.put("/audit/payments?after=0", "{\"checked\":3,\"breaches\":[],\"next\":\"636507967185264641\"}");
        dataByAddress.put("/audit/payments?after=636507967185264641", "{\"checked\":1,\"breaches\":[\"paid twice\"]}");

        AuditReport report = auditor.auditAllSales();

        assertThat(report.clean()).isFalse();
        assertThat(report.render()).contains("2 wallets and 4 orders", "BREACH: paid twice", "Audit FAILED");
    }

    private void page(long after, String sale) {
        dataByAddress.put("/audit/sales?size=100&after=" + after, "[" + sale + "]");
    }

    private static String sale(long id, int inFlight, boolean consistent, String breaches) {
        return """
                {"voucherId":%d,"stock":10,"remaining":4,"inFlight":%d,"liveOrders":6,"consistent":%b,"breaches":[%s]}
                """.formatted(id, inFlight, consistent, breaches);
    }
}
