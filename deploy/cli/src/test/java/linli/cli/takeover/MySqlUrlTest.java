package linli.cli.takeover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MySqlUrlTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mysql://reader:s3%40cret@db_1/hmdp",
                "jdbc:mysql://reader:s3%40cret@db_1:3306/hmdp?useSSL=false&serverTimezone=UTC",
                "jdbc:mysql://db_1/hmdp?user=reader&password=s3%40cret",
                "jdbc:mysql://db_1/hmdp?user=reader&password=s3@cret"
            })
    void theAccountMayStandBeforeTheHostOrAfterIt(String typed) {
        var url = MySqlUrl.parse(typed);

        assertThat(url).hasToString("db_1:3306");
        assertThat(url.user() + " " + url.password() + " " + url.host().getDatabase())
                .isEqualTo("reader s3@cret hmdp");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "reader:secret@db/hmdp",
                "postgresql://reader:secret@db/hmdp",
                "mysql://reader:a@secret@db/hmdp",
                "mysql://reader:12/secret@db/hmdp",
                "mysql://reader:secret%@db/hmdp"
            })
    void aRefusalDoesNotRepeatThePassword(String typed) {
        assertThatThrownBy(() -> MySqlUrl.parse(typed))
                .isInstanceOf(ImportException.class)
                .hasMessageNotContaining("secret");
    }
}
