package linli.cli.audit;

import java.util.concurrent.Callable;
import linli.cli.client.ApiClient;
import linli.cli.cluster.Cluster;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(name = "audit", description = "Check the books of every sale, and the money; exit with 1 on a breach.")
public final class AuditCommand implements Callable<Integer> {

    @Override
    public Integer call() throws InterruptedException {
        AuditReport report = new Auditor(ApiClient.admin(Cluster.target())).auditAllSales();
        System.out.print(report.render());
        return report.clean() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
