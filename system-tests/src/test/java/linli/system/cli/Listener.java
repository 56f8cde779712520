package linli.system.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;

/** A listening TCP socket, as Linux lists it under /proc. */
record Listener(InetAddress address, int port, String inode) {
    private static final String LISTENING = "0A";

    static List<Listener> all() throws IOException {
        var listeners = new ArrayList<Listener>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            for (String row : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] columns = row.strip().split(" +", -1);
                if (columns[3].equals(LISTENING)) {
                    String[] local = columns[1].split(":", -1);
                    listeners.add(new Listener(address(local[0]), Integer.parseInt(local[1], 16), columns[9]));
                }
            }
        }
        return listeners;
    }

    static List<Listener> ownedBy(long pid, List<Listener> listeners) throws IOException {
        var open = new HashSet<String>();
        try (var descriptors = Files.newDirectoryStream(Path.of("/proc/" + pid + "/fd"))) {
            for (Path descriptor : descriptors) {
                try {
                    open.add(Files.readSymbolicLink(descriptor).toString());
                } catch (NoSuchFileException _) {
                    // Closed since it was listed.
                }
            }
        }
        return listeners.stream()
                .filter(listener -> open.contains("socket:[" + listener.inode() + "]"))
                .toList();
    }

    /** The kernel prints an address as 32-bit words in the machine's byte order. */
    private static InetAddress address(String hex) throws IOException {
        var bytes = ByteBuffer.allocate(hex.length() / 2).order(ByteOrder.nativeOrder());
        for (int i = 0; i < hex.length(); i += 8) {
            bytes.putInt(HexFormat.fromHexDigits(hex, i, i + 8));
        }
        return InetAddress.getByAddress(bytes.array());
    }
}
