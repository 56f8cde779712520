package linli.system.drill;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import linli.cli.cluster.Endpoint;
import org.jspecify.annotations.Nullable;

/** A TCP proxy on loopback in front of one of the cluster's servers. */
final class Link implements AutoCloseable {
    enum Damage {
        /** Connections are reset, and so is each new one. */
        CUT,
        /** Every packet is late, now and then by more than a time-out. */
        SLOW,
        /** The server does as it is asked, but a reply is now and then lost with its connection. */
        LOSSY
    }

    private static final int MOST_DELAY_MILLIS = 150;
    private static final int STALL_MILLIS = 1200;

    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicLong harmed = new AtomicLong();
    private final ServerSocket listener;
    private final Endpoint server;
    private volatile @Nullable Damage damage;

    Link(Endpoint server) throws IOException {
        this.server = server;
        this.listener = new ServerSocket(0, 128, InetAddress.getLoopbackAddress());
        Thread.startVirtualThread(this::accept);
    }

    int port() {
        return listener.getLocalPort();
    }

    void damage(Damage kind) {
        harmed.set(0);
        damage = kind;
        if (kind == Damage.CUT) {
            harmed.addAndGet(sockets.size());
            sockets.forEach(this::reset);
        }
    }

    /** Returns how many connections or packets the damage hit. */
    long mend() {
        damage = null;
        return harmed.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        sockets.forEach(this::reset);
    }

    private void accept() {
        try {
            while (true) {
                Socket client = listener.accept();
                Thread.startVirtualThread(() -> connect(client));
            }
        } catch (IOException _) {
            // The link is closed.
        }
    }

    private void connect(Socket client) {
        try {
            if (damage == Damage.CUT) {
                reset(client);
                return;
            }
            var upstream = new Socket(server.host(), server.port());
            sockets.addAll(List.of(client, upstream));
            Thread.startVirtualThread(() -> carry(upstream, client, true));
            carry(client, upstream, false);
        } catch (IOException _) {
            reset(client);
        }
    }

    private void carry(Socket from, Socket to, boolean replies) {
        var packet = new byte[16 * 1024];
        try {
            to.setTcpNoDelay(true);
            InputStream in = from.getInputStream();
            OutputStream out = to.getOutputStream();
            for (int length = in.read(packet); length > 0 && survives(replies); length = in.read(packet)) {
                out.write(packet, 0, length);
            }
        } catch (IOException | InterruptedException _) {
            // One end has gone, and the other follows.
        } finally {
            reset(from);
            reset(to);
        }
    }

    private boolean survives(boolean isReply) throws InterruptedException {
        var dice = ThreadLocalRandom.current();
        if (damage == Damage.SLOW) {
            harmed.incrementAndGet();
            Thread.sleep(dice.nextInt(15) == 0 ? STALL_MILLIS : dice.nextInt(MOST_DELAY_MILLIS));
        } else if (damage == Damage.LOSSY && isReply && dice.nextInt(12) == 0) {
            harmed.incrementAndGet();
            return false;
        }
        return damage != Damage.CUT;
    }

    private void reset(Socket socket) {
        sockets.remove(socket);
        try (socket) {
            socket.setSoLinger(true, 0);
        } catch (IOException _) {
            // It was closed already.
        }
    }
}
