package linli.user.merchant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import linli.common.api.InvalidField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApplicationFormTest {
    private static final String PICTURE = "/imgs/blogs/1/2/a.png";

    @Test
    void whatIsTypedIsCleaned() {
        var row = new ApplicationForm(" 桥西  餐饮 ", "13800138000", "９１３３ 0105　ma2x", " /blogs/1/2/a.png").toRow(7);

        assertThat(row.name).isEqualTo("桥西 餐饮");
        assertThat(row.licenceNo).isEqualTo("91330105MA2X");
        assertThat(row.licenceImage).isEqualTo(PICTURE);
    }

    @ParameterizedTest
    @CsvSource({
        "+86 138-0013-8000, 13800138000",
        "（０５７１）8888 1234, 057188881234",
        "010-12345678, 01012345678",
        "400-820-8820, 4008208820"
    })
    void aContactIsAMobileOrALandline(String typed, String stored) {
        assertThat(new ApplicationForm("店", typed, "1", PICTURE).toRow(7).contactPhone)
                .isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1380013800", "88881234", "call me", "0571888812345678"})
    void anyOtherContactIsRefused(String typed) {
        assertRefused(new ApplicationForm("店", typed, "1", PICTURE), "contactPhone");
    }

    @Test
    void aTextThatIsTooLongOrShowsNothingIsRefused() {
        assertRefused(new ApplicationForm("店".repeat(129), "13800138000", "1", PICTURE), "name");
        assertRefused(new ApplicationForm("\u200B", "13800138000", "1", PICTURE), "name");
        assertRefused(new ApplicationForm("店", "13800138000", "1".repeat(33), PICTURE), "licenceNo");
    }

    private static void assertRefused(ApplicationForm form, String field) {
        assertThatThrownBy(() -> form.toRow(7)).isInstanceOf(InvalidField.class).hasMessageStartingWith(field + ":");
    }
}
