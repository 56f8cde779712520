package linli.cli.client;

import java.util.List;
import linli.cli.cluster.Cluster;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "tokens", description = "Print the tokens of N new users, one a line, or an admin's token.")
public final class TokensCommand implements Runnable {
    private static final int MOST = 1_000_000;

    @Parameters(paramLabel = "N", arity = "0..1", description = "How many users to register.")
    private @Nullable Integer count;

    @Option(names = "--admin", description = "Print an admin's token instead.")
    private boolean admin;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        if (admin == (count != null)) {
            throw new ParameterException(spec.commandLine(), "Give either N or --admin.");
        }
        if (count != null && (count < 1 || count > MOST)) {
            throw new ParameterException(spec.commandLine(), "N must be between 1 and " + MOST + ".");
        }
        var tokens = Tokens.of(Cluster.target());
        System.out.println(String.join("\n", count == null ? List.of(tokens.ofAdmin()) : tokens.ofNewUsers(count)));
    }
}
