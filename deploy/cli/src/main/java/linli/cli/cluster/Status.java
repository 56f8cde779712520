package linli.cli.cluster;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The gateway's address and every process that belongs in the cluster, running or not. */
public record Status(URI url, List<Member> processes) {
    /**
     * One process.
     *
     * @param name mysql, redis, rabbitmq or a module's name, which its replicas share
     * @param pid the server's own, or null when it is not running
     */
    public record Member(String name, @Nullable Long pid, int port, boolean ready) {}

    public boolean allReady() {
        return processes.stream().allMatch(Member::ready);
    }
}
