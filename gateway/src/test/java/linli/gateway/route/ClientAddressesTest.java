package linli.gateway.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressesTest {

    @Test
    void byDefaultNobodyCanNameTheirOwnAddress() {
        var addresses = new ClientAddresses(List.of());

        assertThat(addresses.of(InetAddress.ofLiteral("127.0.0.1"), List.of("203.0.113.9")))
                .isEqualTo("127.0.0.1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.1.2.3     | 203.0.113.9                          | 203.0.113.9
            10.1.2.3     | 198.51.100.1, 203.0.113.9            | 203.0.113.9
            10.1.2.3     | 198.51.100.1, 203.0.113.9, 192.0.2.1 | 203.0.113.9
            10.1.2.3     | 203.0.113.9, unknown                 | 10.1.2.3
            10.1.2.3     | ''                                   | 10.1.2.3
            192.0.2.2    | 203.0.113.9                          | 192.0.2.2
            10.1.2.3     | 2001:db8:0:1:aaaa::1                 | 20010db800000001
            2001:db8::7  | 203.0.113.9                          | 20010db800000000
            """)
    void theClientIsTheLastHopThatIsNoTrustedProxy(String peer, String forwardedFor, String client) {
        var addresses = new ClientAddresses(List.of("10.0.0.0/8", "192.0.2.1"));

        assertThat(addresses.of(InetAddress.ofLiteral(peer), List.of(forwardedFor)))
                .isEqualTo(client);
    }
}
