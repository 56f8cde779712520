package linli.cli.takeover;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which files are read as hmdp's database, and what a file cannot do. */
@ExtendWith(Scratch.Shared.class)
class DumpsTest {
    private static final String SMALLEST = """
            CREATE TABLE tb_user (id INT, phone TEXT);
            CREATE TABLE tb_shop_type (id INT, name TEXT);
            CREATE TABLE tb_shop (id INT, name TEXT, type_id INT, x DOUBLE, y DOUBLE);
            INSERT INTO tb_user VALUES (1, '13900000001');
            """;

    private final Scratch scratch;

    DumpsTest(Scratch scratch) {
        this.scratch = scratch;
    }

    @Test
    void navicatMysqldumpAndAnIdeGiveTheSameData() throws Exception {
        String navicat = scratch.load(Scratch.resource("tables.sql") + Scratch.resource("navicat-rows.sql"))
                .fingerprint();
        assertThat(scratch.printed()).isEmpty();
        assertTheSampleIsWhole();

        assertThat(scratch.load(Scratch.resource("ide.sql")).fingerprint()).isEqualTo(navicat);
        assertTheSampleIsWhole();

        assertThat(scratch.load(Scratch.resource("mysqldump.sql")).fingerprint())
                .isEqualTo(navicat);
        assertTheSampleIsWhole();
        assertThat(scratch.printed())
                .contains(
                        "note: The column tb_user.email (varchar) is not hmdp's, and is left out.",
                        "note: The table tb_attachment is not hmdp's, and is left out.",
                        "note: There is no table tb_blog.");

        assertThat(scratch.load(Scratch.resource("mysqldump.sql").replace("小满", "大满"))
                        .fingerprint())
                .isNotEqualTo(navicat);
    }

    @Test
    void whatWindowsAndGzipDoToAFileMakesNoDifference() throws Exception {
        String windows = "\uFEFF" + Scratch.resource("mysqldump.sql").replace("\n", "\r\n");

        scratch.load("notepad.sql", windows.getBytes(UTF_8));
        assertTheSampleIsWhole();
        scratch.load("powershell.sql", windows.getBytes(UTF_16LE));
        assertTheSampleIsWhole();
        scratch.load("backup.sql.gz", gzip(windows));
        assertTheSampleIsWhole();
    }

    @Test
    void aFileInAnotherEncodingIsRefusedAndNotGarbled() throws Exception {
        byte[] gbk = ("SET sql_mode = '';\n" + SMALLEST + "INSERT INTO tb_shop_type VALUES (1, '小吃');")
                .getBytes(Charset.forName("GBK"));

        assertThatThrownBy(() -> scratch.load("gbk.sql", gbk))
                .hasMessageContainingAll("UTF-8", "Incorrect string value");
    }

    @Test
    void anArchiveThatIsCutShortIsRefused() throws Exception {
        byte[] whole = gzip(SMALLEST);

        assertThatThrownBy(() -> scratch.load("cut.sql.gz", Arrays.copyOf(whole, whole.length - 12)))
                .hasMessageContaining("cannot be read to its end");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            INSERT INTO tb_user VALUES (2, '139                  | at line 5: You have an error in your SQL syntax
            /* the rest is                                       | ends in the middle
            INSERT INTO tb_user VALUES (2);                      | at line 5: Column count doesn't match
            DROP TABLE tb_shop;                                  | must create the tables tb_shop, tb_shop_type, tb_user
            DELETE FROM tb_user;                                 | no rows
            ALTER TABLE tb_shop DROP x;                          | tb_shop.x must be a number, and is missing
            ALTER TABLE tb_user MODIFY id CHAR(36);              | tb_user.id must be a whole number, and is char
            INSERT INTO tb_user VALUES (1, '13900000002');       | Two rows share an id
            """)
    void aDumpThatIsBrokenOrNotHmdpsIsRefusedWithTheCause(String ending, String cause) {
        assertThatThrownBy(() -> scratch.load(SMALLEST + ending).check())
                .isInstanceOf(ImportException.class)
                .hasMessageContainingAll(cause, "nothing was written");
    }

    @Test
    void twoDatabasesAreNotChosenBetween() {
        assertThatThrownBy(() -> scratch.load(SMALLEST + "CREATE DATABASE copy; USE copy;\n" + SMALLEST))
                .hasMessageContaining("Dump one of copy, hmdp");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            system touch NEW                                       | SQL syntax
            \\! touch NEW                                          | SQL syntax
            tee NEW                                                | SQL syntax
            source OLD                                             | SQL syntax
            LOAD DATA LOCAL INFILE 'OLD' INTO TABLE tb_shop_type;  | disabled
            LOAD DATA INFILE 'OLD' INTO TABLE tb_shop_type;        | denied
            UPDATE mysql.user SET File_priv = 'Y';                 | denied
            """)
    void aDumpRunsNoCommandAndReachesNoFile(String statement, String refusal, @TempDir Path folder) throws Exception {
        Path old = Files.writeString(folder.resolve("old"), "SELECT 1;");
        String dump = SMALLEST + statement.replace("NEW", folder + "/new").replace("OLD", old.toString());

        assertThatThrownBy(() -> scratch.load(dump)).hasMessageContaining(refusal);
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void settingsAndFilesThatADumpAsksForAreDenied(@TempDir Path folder) throws Exception {
        Path secret = Files.writeString(folder.resolve("secret"), "secret");

        scratch.load(SMALLEST + """
                SET GLOBAL local_infile = ON;
                SELECT 1 INTO OUTFILE '%s';
                INSERT INTO tb_shop_type VALUES (1, LOAD_FILE('%s'));
                """.formatted(folder.resolve("new"), secret));

        assertThat(folder.resolve("new")).doesNotExist();
        assertThat(scratch.rows("SELECT name, @@GLOBAL.local_infile FROM tb_shop_type"))
                .containsExactly("null|0");
        assertThat(scratch.printed())
                .filteredOn(line -> line.contains("passed over"))
                .hasSize(2);
    }

    private void assertTheSampleIsWhole() throws Exception {
        assertThat(scratch.rows("SELECT id, phone, nick_name, create_time FROM tb_user ORDER BY id"))
                .containsExactly("1|13900000001|小满🍜|2021-12-31 23:30:00", "2|13900000002|-- a\\b|2022-01-01 01:00:00");
        assertThat(scratch.rows("SELECT name, address, x, sold, update_time FROM tb_shop"))
                .containsExactly("阿婆's 面馆; 总店|河坊街 1 号\r\n二楼|120.149192|4215|2022-01-03 00:00:00");
        assertThat(scratch.rows("SELECT name FROM tb_shop_type")).containsExactly("小吃");
    }

    private static byte[] gzip(String text) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zipped = new GZIPOutputStream(bytes)) {
            zipped.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
