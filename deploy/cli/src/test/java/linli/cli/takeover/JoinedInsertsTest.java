package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class JoinedInsertsTest {
    private static final String ROWS = """
            INSERT INTO `a` VALUES (1, ');');
            INSERT INTO `a` VALUES (2, 'x');
            INSERT INTO `b` (`id`, `text`) VALUES (3, 'y');
            INSERT INTO `b` (`id`, `text`) VALUES (4, 'z');
            INSERT INTO `b` (`id`, `text`) VALUES (5, 'cut sho
            """;

    @Test
    void navicatsRowsOfOneTableShareAStatementAndKeepTheirLines() throws IOException {
        assertThat(joined("/* Navicat */\n" + ROWS)).isEqualTo("""
                /* Navicat */
                INSERT INTO `a` VALUES (1, ');'),
                (2, 'x');
                INSERT INTO `b` (`id`, `text`) VALUES (3, 'y'),
                (4, 'z');
                INSERT INTO `b` (`id`, `text`) VALUES (5, 'cut sho
                """);
    }

    @Test
    void anotherDumpPassesAsItIsWhateverItsRowsSay() throws IOException {
        var dump = ROWS + "Navicat\n" + ROWS;

        assertThat(joined(dump)).isEqualTo(dump);
    }

    private static String joined(String dump) throws IOException {
        var out = new ByteArrayOutputStream();
        try (var statements = new JoinedInserts(out)) {
            for (String line : dump.lines().toList()) {
                statements.write(line);
            }
        }
        return out.toString(ISO_8859_1);
    }
}
