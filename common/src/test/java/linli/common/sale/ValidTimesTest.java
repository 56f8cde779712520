package linli.common.sale;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidTimesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            11:00-14:00       | 11:00-14:00
            9:00 ~ 14:30      | 09:00-14:30
            １１：００～１４：００ | 11:00-14:00
            22:00——2:00       | 22:00-02:00
            18:00至24:00       | 18:00-24:00
            """)
    void hoursAreReadAsPeopleTypeThem(String typed, String clean) {
        assertThat(ValidHours.parse(typed).map(ValidHours::format)).contains(clean);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "11:00",
                "11-14",
                "11:00-11:00",
                "24:00-02:00",
                "11:00-24:01",
                "11:60-14:00",
                "11:00-14:00,17:00-21:00"
            })
    void anythingButOneRangeIsRefused(String typed) {
        assertThat(ValidHours.parse(typed)).isEmpty();
    }

    /** 2027-01-08 is a Friday. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            11:00-14:00, 2027-01-08T10:59:59, false
            11:00-14:00, 2027-01-08T11:00:00, true
            11:00-14:00, 2027-01-08T13:59:59, true
            11:00-14:00, 2027-01-08T14:00:00, false
            11:00-14:00, 2027-01-09T12:00:00, false
            22:00-02:00, 2027-01-08T01:00:00, false
            22:00-02:00, 2027-01-08T22:00:00, true
            22:00-02:00, 2027-01-09T01:59:59, true
            22:00-02:00, 2027-01-09T02:00:00, false
            22:00-02:00, 2027-01-09T23:00:00, false
            22:00-00:00, 2027-01-08T23:59:59, true
            22:00-00:00, 2027-01-09T00:00:00, false
                       , 2027-01-08T23:59:59, true
                       , 2027-01-09T00:00:00, false
            """)
    void aVoucherForFridaysIsValidInTheHoursThatStartOnAFriday(String hours, LocalDateTime time, boolean valid) {
        assertThat(ValidTimes.of(List.of(5), hours).isValidAt(time.atZone(ZoneId.of("Asia/Shanghai"))))
                .isEqualTo(valid);
    }
}
