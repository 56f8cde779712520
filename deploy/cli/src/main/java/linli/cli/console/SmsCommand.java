package linli.cli.console;

import linli.cli.cluster.Cluster;
import linli.cli.cluster.ClusterException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "sms", description = "Print the last login code that was sent to a phone.")
public final class SmsCommand implements Runnable {
    @Parameters(paramLabel = "PHONE", description = "The number that asked for it.")
    private String phone;

    @Override
    public void run() {
        System.out.println(new SmsFiles(Cluster.target())
                .lastCode(phone)
                .orElseThrow(() -> new ClusterException(
                        "No code has been sent to " + phone + ". Ask for one with POST /user/code?phone=...")));
    }
}
