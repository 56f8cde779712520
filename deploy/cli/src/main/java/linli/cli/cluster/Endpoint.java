package linli.cli.cluster;

/** Where a server listens, and how to log in as its administrator. */
public record Endpoint(String host, int port, String user, String password) {
    /** The address as {@code host:port}. */
    public String address() {
        return host + ":" + port;
    }

    @Override
    public String toString() {
        return user + "@" + address();
    }
}
