package linli.common.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BusinessTimesTest {
    private final BusinessTimes times = new BusinessTimes(ZoneId.of("Asia/Shanghai"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-01-31T10:00:00+08:00",
                "2027-01-31T10:00:00+0800",
                "2027-01-31T10:00:00+08",
                "2027-01-31 10:00:00 +08:00",
                "2027-01-31T02:00:00Z",
                "2027-01-31t02:00:00z",
                "2027-01-31T02:00:00.000999Z",
                "2027-01-31T07:30+05:30",
                "2027-01-31T10:00:00",
                "2027-01-31 10:00",
                " 2027-01-31 10:00:00 "
            })
    void theseAreAllTenInShanghai(String spelling) {
        assertThat(times.parse(spelling)).isEqualTo(Instant.parse("2027-01-31T02:00:00Z"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2027-01-31",
                "10:00",
                "1800000000",
                "2027-02-29T10:00:00",
                "2027-01-31T24:00:00",
                "2027-01-31T10:00:00+19:00",
                "2027-01-31T10:00:00 CST",
                "1969-12-31T23:59:59Z",
                "+10000-01-01T00:00:00Z"
            })
    void theseAreNotTimesThatCanBeStored(String text) {
        assertThatThrownBy(() -> times.parse(text)).isInstanceOf(DateTimeException.class);
    }

    @Test
    void aTimeGoesOutWithSecondsAndTheBusinessOffset() {
        assertThat(times.format(Instant.parse("2027-01-31T16:00:00Z"))).isEqualTo("2027-02-01T00:00:00+08:00");
    }

    @Property(seed = "1")
    void anInstantSurvivesAnyOffsetAndItsOwnFormat(
            @ForAll @LongRange(min = 0, max = 200_000_000_000_000L) long millis,
            @ForAll @IntRange(min = -48, max = 56) int quarterHours) {
        var time = Instant.ofEpochMilli(millis);
        var spelling =
                time.atOffset(ZoneOffset.ofTotalSeconds(quarterHours * 900)).toString();

        assertThat(times.parse(spelling)).isEqualTo(time);
        assertThat(times.parse(spelling.replace('T', ' '))).isEqualTo(time);
        assertThat(times.parse(times.format(time))).isEqualTo(time);
    }
}
