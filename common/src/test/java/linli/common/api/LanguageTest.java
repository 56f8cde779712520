package linli.common.api;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"en", "EN-us", "en-US,en;q=0.9,zh;q=0.8", "zh;q=0.4, en;q=0.5", "fr, en;q=0.1", "zh;q=0,en"})
    void englishWhenItRanksAboveChinese(String header) {
        assertThat(Language.preferredBy(header)).isEqualTo(Language.ENGLISH);
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(
            strings = {"", "*", "fr", "zh-TW,en", "en;q=0.5,zh-CN", "en;q=0", "en;q=high", "en;q=2", "-", ",", "en-"})
    void chineseOtherwise(String header) {
        assertThat(Language.preferredBy(header)).isEqualTo(Language.CHINESE);
    }

    @Property(seed = "1")
    void noHeaderThatLacksEnglishGivesEnglishOrFails(@ForAll("headers") String header) {
        assertThat(Language.preferredBy(header)).isEqualTo(Language.CHINESE);
    }

    @Provide
    Arbitrary<String> headers() {
        return Arbitraries.of("zh", "x", "*", "-", ",", ";", ";q=", "0.5", "NaN", " ", "中")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }
}
