package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** A dump on disk. MySQL gets its bytes, less what editors and shells add: a byte-order mark, UTF-16, other line ends. */
record DumpFile(Path path) implements Dump {
    DumpFile {
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new ImportException(path + " is not a file that can be read.");
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        var progress = new Progress("Reading " + path.getFileName(), Files.size(path));
        try (var file = BoundedInputStream.builder().setPath(path).get();
                var bytes = withoutMark(path.toString().endsWith(".gz") ? new GZIPInputStream(file) : file);
                var statements = new JoinedInserts(out)) {
            // ISO 8859-1 leaves every byte as it is, those of binary columns too.
            boolean wide = bytes.hasBOM() && !bytes.hasBOM(ByteOrderMark.UTF_8);
            Charset stored = wide ? Charset.forName(bytes.getBOMCharsetName()) : ISO_8859_1;
            var lines = new BufferedReader(new InputStreamReader(bytes, stored), 1 << 16);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                statements.write(wide ? new String(line.getBytes(UTF_8), ISO_8859_1) : line);
                progress.reach(file.getCount());
            }
        }
    }

    private static BOMInputStream withoutMark(InputStream bytes) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }
}
