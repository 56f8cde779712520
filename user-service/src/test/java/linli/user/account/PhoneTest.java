package linli.user.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import linli.common.api.InvalidField;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhoneTest {

    @ParameterizedTest
    @ValueSource(strings = {"130", "145", "162", "165", "167", "172", "190", "191", "192", "193", "195", "196", "197"})
    void currentPrefixesAreAccepted(String prefix) {
        assertThat(Phone.parse(prefix + "12345678").digits()).isEqualTo(prefix + "12345678");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "15,12345678",
                "1380013800",
                "138001380000",
                "12800138000",
                "23800138000",
                "+8513800138000",
                "+13800138000",
                "138001380a0",
                "13800138000,13800138001",
                "١٣٨٠٠١٣٨٠٠٠"
            })
    void anythingElseIsRefusedByName(String typed) {
        assertThatExceptionOfType(InvalidField.class)
                .isThrownBy(() -> Phone.parse(typed))
                .withMessageStartingWith("phone");
    }

    @Test
    void aPhoneInALogLineIsMasked() {
        assertThat(Phone.parse("13812345678")).hasToString("138****5678");
    }

    @Property(seed = "20270101")
    void everySpellingIsTheSameNumber(
            @ForAll("numbers") String number,
            @ForAll("countryCodes") String country,
            @ForAll("keystrokes") List<Keystroke> keys) {
        var plain = country + number;
        var typed = new StringBuilder();
        for (int i = 0; i < plain.length(); i++) {
            typed.append(keys.get(i).type(plain.charAt(i)));
        }

        assertThat(Phone.parse(typed.toString()).digits()).isEqualTo(number);
    }

    record Keystroke(boolean fullWidth, String after) {
        String type(char key) {
            return Character.toString(fullWidth ? key - '0' + '０' : key) + after;
        }
    }

    @Provide
    Arbitrary<String> numbers() {
        return Arbitraries.longs().between(13_000_000_000L, 19_999_999_999L).map(String::valueOf);
    }

    @Provide
    Arbitrary<String> countryCodes() {
        return Arbitraries.of("", "+86", "0086", "86");
    }

    @Provide
    Arbitrary<List<Keystroke>> keystrokes() {
        var separators = Arbitraries.of("", " ", "\t", "-", "－", "–", ")", "\u00a0", "\u3000", "\u200b");
        return Combinators.combine(Arbitraries.of(true, false), separators)
                .as(Keystroke::new)
                .list()
                .ofSize(15);
    }
}
