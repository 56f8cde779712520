package linli.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A process's output, over all of its runs. */
record Log(Path file) {
    private static final int MAX_CAUSE_LENGTH = 300;
    private static final Pattern ERROR = Pattern.compile("\\[(ERROR|error)]|^(ERROR|Error)\\b");

    long size() {
        return file.toFile().length();
    }

    /** The line that best explains why the run whose output starts at that offset failed. */
    String causeOfFailure(long offset) {
        List<String> lines = linesFrom(offset);
        String cause = springBootDiagnosis(lines)
                .or(() -> lines.reversed().stream()
                        .filter(line -> line.startsWith("Caused by: "))
                        .findFirst())
                .or(() -> lines.stream().filter(ERROR.asPredicate()).findFirst())
                .orElse(lines.isEmpty() ? "it printed nothing" : lines.getLast());
        return cause.length() <= MAX_CAUSE_LENGTH ? cause : cause.substring(0, MAX_CAUSE_LENGTH) + "...";
    }

    private static Optional<String> springBootDiagnosis(List<String> lines) {
        return lines.stream()
                .dropWhile(line -> !line.equals("Description:"))
                .skip(1)
                .findFirst();
    }

    private List<String> linesFrom(long offset) {
        try (var bytes = Files.newInputStream(file)) {
            bytes.skipNBytes(offset);
            return new String(bytes.readAllBytes(), UTF_8)
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
