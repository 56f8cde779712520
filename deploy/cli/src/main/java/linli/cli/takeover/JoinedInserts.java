package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.util.regex.Pattern;

/**
 * Passes on the lines of a dump, with Navicat's one-row inserts joined into long ones, which MySQL runs several times as
 * fast. Only Navicat is known to keep every statement on one line, so other dumps pass as they are. Each row keeps its
 * line, and MySQL names an error by the first line of its statement.
 */
final class JoinedInserts implements AutoCloseable {
    private static final int HEADER_LINES = 3;
    private static final int BYTES_A_STATEMENT = 256 << 10;
    private static final Pattern HEAD = Pattern.compile("INSERT INTO `\\w+` ?(\\([`\\w, ]+\\) )?VALUES (?=\\()");

    private final OutputStream out;
    private long lines;
    private boolean byNavicat;

    /** How the statement that is still open began; empty if there is none. */
    private String head = "";

    private int joinedBytes;

    JoinedInserts(OutputStream out) {
        this.out = out;
    }

    /** The line has one character for each byte. */
    void write(String line) throws IOException {
        byNavicat |= ++lines <= HEADER_LINES && line.contains("Navicat");
        boolean whole = byNavicat && line.endsWith(");");
        if (whole && !head.isEmpty() && joinedBytes < BYTES_A_STATEMENT && line.startsWith(head + "(")) {
            joinedBytes += line.length();
            send(",\n" + line.substring(head.length(), line.length() - 1));
            return;
        }
        close();
        var insert = HEAD.matcher(line);
        if (whole && insert.lookingAt()) {
            head = insert.group();
            send(line.substring(0, line.length() - 1));
        } else {
            send(line + "\n");
        }
    }

    /** Ends the open statement, and leaves the stream open. */
    @Override
    public void close() throws IOException {
        if (!head.isEmpty()) {
            send(";\n");
        }
        head = "";
        joinedBytes = 0;
    }

    private void send(String bytes) throws IOException {
        out.write(bytes.getBytes(ISO_8859_1));
    }
}
