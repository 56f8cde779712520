package linli.common.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {
    private static final String ID = "5c1d0e77a94b4f0c8e2b6a3d91f7c402";

    @Test
    void aClientsIdIsKept() {
        assertThat(Trace.idOf("00-" + ID + "-1f2e3d4c5b6a7988-01")).isEqualTo(ID);
    }

    @ParameterizedTest
    @NullAndEmptySource
    @ValueSource(
            strings = {
                ID,
                "00-" + ID + "-1f2e3d4c5b6a7988-01\nERROR forged",
                "00-00000000000000000000000000000000-1f2e3d4c5b6a7988-01"
            })
    void anythingElseGetsANewOne(String header) {
        assertThat(Trace.idOf(header)).matches("[0-9a-f]{32}").isNotIn(ID, "0".repeat(32), Trace.idOf(header));
    }
}
