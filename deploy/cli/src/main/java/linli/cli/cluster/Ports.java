package linli.cli.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;

/** A cluster's hundred ports, starting at the gateway's: a block of ten for each service, then the servers. */
record Ports(int base) {
    static final String HOST = "127.0.0.1";
    static final int MAX_REPLICAS = 5;

    private static final InetAddress LOOPBACK = InetAddress.ofLiteral(HOST);
    private static final int PROBE_TIMEOUT_MILLIS = 1000;

    Ports {
        if (base < 1 || base > 65436) {
            throw new ClusterException("LINLI_PORT must be between 1 and 65436, not " + base + ".");
        }
    }

    /** Replicas count from 1. */
    int http(Service service, int replica) {
        return base + service.portOffset() + replica - 1;
    }

    int management(Service service, int replica) {
        return http(service, replica) + MAX_REPLICAS;
    }

    int mysql() {
        return base + 90;
    }

    /** The first node of a server is where a single one would be. All others are between 70 and 89. */
    int redis(int node) {
        return base + (node == 1 ? 91 : 68 + node);
    }

    int redisBus(int node) {
        return base + 74 + node;
    }

    int redisSentinel(int number) {
        return base + 80 + number;
    }

    int amqp(int node) {
        return base + (node == 1 ? 92 : 82 + node);
    }

    int erlangDistribution(int node) {
        return base + (node == 1 ? 93 : 84 + node);
    }

    int epmd() {
        return base + 94;
    }

    static URI url(int port) {
        return URI.create("http://" + HOST + ":" + port);
    }

    static boolean isFree(int port) {
        try (var _ = new ServerSocket(port, 1, LOOPBACK)) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** A connection for a readiness probe, which gives up quickly. */
    static Socket connect(int port) throws IOException {
        var socket = new Socket();
        try {
            socket.setSoTimeout(PROBE_TIMEOUT_MILLIS);
            socket.connect(new InetSocketAddress(LOOPBACK, port), PROBE_TIMEOUT_MILLIS);
            return socket;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }
}
