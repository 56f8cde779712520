package linli.cli.lifecycle;

import java.util.Objects;
import linli.cli.cluster.Cluster;
import linli.cli.cluster.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "status", description = "List the processes, with their pids and ports.")
public final class StatusCommand implements Runnable {
    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public void run() {
        Status status = Cluster.fromEnvironment().status();
        if (json) {
            System.out.println(JsonMapper.shared().writeValueAsString(status));
            return;
        }
        printRow("NAME", "PID", "PORT", "STATE");
        for (Status.Member member : status.processes()) {
            printRow(member.name(), Objects.toString(member.pid(), "-"), member.port(), state(member));
        }
        if (status.allReady()) {
            System.err.println("Linli is ready at " + status.url());
        }
    }

    private static String state(Status.Member member) {
        if (member.pid() == null) {
            return "stopped";
        }
        return member.ready() ? "ready" : "not ready";
    }

    private static void printRow(String name, String pid, Object port, String state) {
        System.out.printf("%-16s %8s %6s  %s%n", name, pid, port, state);
    }
}
