package linli.cli.cluster;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a server listens, and how to log in as its administrator. */
public record Endpoint(String host, int port, String user, String password) {
    /** The address as {@code host:port}. */
    public String address() {
        return host + ":" + port;
    }

    /** As one setting lists the nodes of a server. */
    static String addresses(Stream<Endpoint> nodes) {
        return nodes.map(Endpoint::address).collect(Collectors.joining(","));
    }

    @Override
    public String toString() {
        return user + "@" + address();
    }
}
